import type { ReactNode } from "react";
import { create } from "zustand";
import { Icon } from "./icon.tsx";
import { Prose } from "./prose.tsx";

interface Toast {
  text: string;
  tone?: "warning" | "success";
  action?: { label: string; run: () => void };
}

const useToast = create<{ shown?: Toast }>(() => ({}));
let timer: number | undefined;

export function dismissToast(): void {
  useToast.setState({ shown: undefined });
}

/** One at a time. A warning, or one with something to do, stays until it is dismissed. The result dismisses this one alone. */
export function toast(text: string, options: Omit<Toast, "text"> = {}): () => void {
  clearTimeout(timer);
  const shown = { text, ...options };
  useToast.setState({ shown });
  if (!options.action && options.tone !== "warning") timer = window.setTimeout(dismissToast, 7000);
  return () => {
    if (useToast.getState().shown === shown) dismissToast();
  };
}

export function toastError(error: Error): void {
  toast(error.message, { tone: "warning" });
}

export function Toasts(): ReactNode {
  const shown = useToast((state) => state.shown);
  return (
    <div className="toasts" role="status">
      {shown && (
        <div className="toast" data-tone={shown.tone}>
          <span className="badge">
            <Icon name={shown.tone === "warning" ? "alert" : shown.tone === "success" ? "check" : "info"} />
          </span>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
          <p tabIndex={0}>
            <Prose text={shown.text} />
          </p>
          {shown.action && (
            <button type="button" className="button" onClick={shown.action.run}>
              {shown.action.label}
            </button>
          )}
          <button type="button" className="button quiet square" aria-label="Dismiss" onClick={dismissToast}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
