import { autoUpdate, flip, hide, offset, shift, size, useFloating } from "@floating-ui/react-dom";
import {
  type MouseEvent,
  type ReactNode,
  type RefObject,
  type ToggleEvent,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { Icon } from "./icon.tsx";
import { useIsShown } from "./kept.tsx";

/** The least room between a popover and the window's edge. */
const padding = 8;

const MIDDLEWARE = [
  offset(6),
  flip({ padding, crossAxis: false }),
  shift({ padding }),
  size({
    padding,
    apply({ availableWidth, availableHeight, elements }) {
      elements.floating.style.maxWidth = `${Math.max(0, availableWidth)}px`;
      elements.floating.style.maxHeight = `${Math.max(0, availableHeight)}px`;
    },
  }),
  hide(),
];

function moveInMenu(panel: HTMLElement, event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const items = [...panel.querySelectorAll<HTMLElement>(".menu-item")];
  if (!step || items.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  const at = items.indexOf(event.target as HTMLElement);
  items.at(at < 0 ? Math.min(0, step) : (at + step) % items.length)?.focus();
}

interface PanelProps {
  id: string;
  className?: string;
  /** The button that opens it. Read each time that it opens. */
  anchor: RefObject<HTMLElement | null>;
  /** Drawn only while open. */
  children: (close: () => void) => ReactNode;
}

/**
 * A native popover, which brings light dismissal, Escape and the return of focus.
 * It stays under its button, or over it where there is more room, and closes when the button leaves the window.
 */
export function PopoverPanel({ id, className = "popover", anchor, children }: PanelProps): ReactNode {
  // The content is drawn while it is opening, but can be measured only once the browser shows it.
  const [phase, setPhase] = useState<"closed" | "opening" | "open">("closed");
  const { refs, floatingStyles, isPositioned, middlewareData } = useFloating({
    open: phase === "open",
    placement: "bottom-end",
    strategy: "fixed",
    transform: false,
    middleware: MIDDLEWARE,
    whileElementsMounted: autoUpdate,
  });

  // By a clean-up, which is all that runs when a `Prepared` view is hidden.
  const isShown = useIsShown();
  useEffect(() => {
    const panel = isShown ? refs.floating.current : null;
    return () => panel?.hidePopover();
  }, [isShown, refs]);

  const anchorGone = isPositioned && middlewareData.hide?.referenceHidden;
  useEffect(() => {
    if (anchorGone) refs.floating.current?.hidePopover();
  }, [anchorGone, refs]);

  useEffect(() => {
    const panel = refs.floating.current;
    if (phase === "closed" || !panel) return;
    const listener = (event: KeyboardEvent): void => moveInMenu(panel, event);
    // While capturing, so that the table behind does not move too.
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, [phase, refs]);

  const onBeforeToggle = ({ newState, currentTarget }: ToggleEvent<HTMLElement>): void => {
    setPhase(newState === "open" ? "opening" : "closed");
    refs.setReference(null);
    // The side is chosen by the full height, not by what there was room for last time.
    currentTarget.style.maxHeight = "";
  };
  const onToggle = ({ newState }: ToggleEvent<HTMLElement>): void => {
    if (newState !== "open") return;
    setPhase("open");
    refs.setReference(anchor.current);
  };

  return (
    <div
      ref={refs.setFloating}
      id={id}
      popover="auto"
      className={className}
      style={floatingStyles}
      data-placed={isPositioned}
      onBeforeToggle={onBeforeToggle}
      onToggle={onToggle}
    >
      {phase !== "closed" && children(() => refs.floating.current?.hidePopover())}
    </div>
  );
}

interface Props {
  label: ReactNode;
  name?: string;
  className?: string;
  tabIndex?: number;
  /** The label is an icon, and needs no arrow. */
  isBare?: boolean;
  children: PanelProps["children"];
}

/** A button with a popover of its own. */
export function Popover({ label, name, className = "button", tabIndex, isBare, children }: Props): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  return (
    <>
      <button ref={button} type="button" className={className} popoverTarget={id} aria-label={name} tabIndex={tabIndex}>
        {label}
        {!isBare && <Icon name="down" />}
      </button>
      <PopoverPanel id={id} anchor={button}>
        {children}
      </PopoverPanel>
    </>
  );
}

interface ItemProps {
  title: ReactNode;
  note?: string;
  /** On the title's line. */
  aside?: string;
  /** It is the choice in force. */
  isCurrent?: boolean;
  /** Otherwise a click closes the menu, and then acts. */
  keepsOpen?: boolean;
  onClick: () => void;
}

export function MenuItem({ title, note, aside, isCurrent, keepsOpen, onClick }: ItemProps): ReactNode {
  const choose = ({ currentTarget }: MouseEvent): void => {
    if (!keepsOpen) currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
    onClick();
  };
  return (
    <button type="button" className="menu-item" aria-current={isCurrent} onClick={choose}>
      <span>{title}</span>
      {aside !== undefined && <small className="aside">{aside}</small>}
      {note && <small>{note}</small>}
    </button>
  );
}
