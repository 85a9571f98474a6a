import type { ReactNode } from "react";
import { Verbatim } from "./prose.tsx";
import "./diff.css";

/** Lines that start with a space, `+` or `-`. */
export function DiffLines({ lines }: { lines: string[] }): ReactNode {
  return (
    <pre>
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines have no other identity
        <span key={index} data-sign={line[0]}>
          <b>{line[0]}</b>
          <span>
            <Verbatim text={line.slice(1)} />
          </span>
        </span>
      ))}
    </pre>
  );
}
