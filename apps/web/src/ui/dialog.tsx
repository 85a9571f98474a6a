import { type ReactNode, useEffect, useId, useRef } from "react";
import { Icon } from "./icon.tsx";
import { useIsShown } from "./kept.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** Keeps one height, so that the footer holds still while the contents arrive. */
  steady?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, onClose, steady, footer, children }: Props): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("form input")?.focus();
    return () => opener?.focus();
  }, []);
  // The browser's Back can leave the view that a dialog belongs to.
  const isShown = useIsShown();
  useEffect(() => {
    if (!isShown) dialog.current?.close();
  }, [isShown]);
  return (
    <dialog ref={dialog} className="dialog" data-steady={steady} aria-labelledby={id} onClose={onClose}>
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" className="button quiet square" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div className="dialog-foot">{footer}</div>}
    </dialog>
  );
}
