import type { ReactNode } from "react";
import type { FallbackProps } from "react-error-boundary";
import { Note } from "../ui/controls.tsx";

/** Stands in for a part of the page that threw. The address is the likeliest cause, so starting again drops it. */
export function Crash({ error }: FallbackProps): ReactNode {
  const restart = (): void => location.replace(location.pathname);
  return (
    <div className="lost" role="alert">
      <Note
        tone="error"
        text={`This view cannot be shown: ${error instanceof Error ? error.message : error}. Your draft is kept.`}
      >
        <button type="button" className="button" onClick={restart}>
          Reload the page
        </button>
      </Note>
    </div>
  );
}
