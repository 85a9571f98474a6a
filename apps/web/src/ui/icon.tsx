import type { ReactNode } from "react";

const PATHS = {
  plus: "M8 4v8M4 8h8",
  minus: "M4 8h8",
  alert: "M8 3.8v5M8 12v.1",
  ring: "M8 5.7a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6",
  check: "M3.5 8.5l3 3 6-7",
  close: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  down: "M4.5 6.5L8 10l3.5-3.5",
  left: "M9.5 4.5L6 8l3.5 3.5",
  right: "M6.5 4.5L10 8l-3.5 3.5",
  undo: "M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3 3",
  folder: "M2 4.5v8h12V6H8L6.5 3.5H2z",
  theme: "M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7",
  screen: "M2 3h12v8H2zM8 11v2.5M5.5 13.5h5",
  share: "M8 10V2.5M5.5 5L8 2.5 10.5 5M3 8.5v5h10v-5",
  spin: "M8 2.5A5.5 5.5 0 1 1 2.5 8",
  more: "M3 8h.6M7.7 8h.6M12.4 8h.6",
  play: "M5 3.5v9l7.5-4.5z",
  info: "M8 7.2v5M8 4v.1",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
