import { type ReactNode, type ToggleEvent, useId, useRef, useState } from "react";
import { Icon } from "./icon.tsx";

interface Props {
  label: ReactNode;
  name?: string;
  className?: string;
  tabIndex?: number;
  /** Drawn only while open. */
  children: (close: () => void) => ReactNode;
}

/** Puts a popover that is opening under its button, or over it where there is more room. */
export function placeBeside(
  button: Element | null | undefined,
  { newState, currentTarget: { style } }: ToggleEvent<HTMLElement>,
): void {
  const box = button?.getBoundingClientRect();
  if (!box || newState !== "open") return;
  const below = box.bottom < innerHeight * 0.6;
  const right = Math.max(8, Math.min(document.documentElement.clientWidth - box.right, innerWidth - 376));
  style.inset = `${below ? `${box.bottom + 6}px` : "auto"} ${right}px ${below ? "auto" : `${innerHeight - box.top + 6}px`} auto`;
  style.maxHeight = `${(below ? innerHeight - box.bottom : box.top) - 16}px`;
}

/** A button with a native popover, which brings light dismissal, Escape and the return of focus. */
export function Popover({ label, name, className = "button", tabIndex, children }: Props): ReactNode {
  const id = useId();
  const [button, panel] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const [open, setOpen] = useState(false);
  const onBeforeToggle = (event: ToggleEvent<HTMLElement>): void => {
    setOpen(event.newState === "open");
    placeBeside(button.current, event);
  };
  return (
    <>
      <button ref={button} type="button" className={className} popoverTarget={id} aria-label={name} tabIndex={tabIndex}>
        {label}
        <Icon name="down" />
      </button>
      <div ref={panel} id={id} popover="auto" className="popover" onBeforeToggle={onBeforeToggle}>
        {open && children(() => panel.current?.hidePopover())}
      </div>
    </>
  );
}

export function MenuItem({
  title,
  note,
  onClick,
}: {
  title: ReactNode;
  note?: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button type="button" className="menu-item" onClick={onClick}>
      <span>{title}</span>
      {note && <small>{note}</small>}
    </button>
  );
}
