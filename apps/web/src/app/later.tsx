// What the first screen does not need. It loads as soon as that is drawn, so that it opens even if the server goes.

import { lazy, type ReactNode, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Icon } from "../ui/icon.tsx";
import { Crash } from "./crash.tsx";
import type { DrawParts } from "./later-views.tsx";

// One lazy component serves every part, so that none is suspended again once any has loaded.
const LaterViews = lazy(async () => ({ default: (await import("./later-views.tsx")).LaterViews }));

/** A part that fails says so in its own place, and the rest of the page goes on. Another `subject` gets a new try. */
export function Later({ subject, children }: { subject?: string; children: DrawParts }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Crash} resetKeys={[subject]}>
      <Suspense>
        <LaterViews draw={children} />
      </Suspense>
    </ErrorBoundary>
  );
}

/** It holds its place in the header while it loads. */
export function Share(): ReactNode {
  const waiting = (
    <button type="button" className="button quiet" disabled>
      <Icon name="share" />
      Share
      <Icon name="down" />
    </button>
  );
  return (
    <ErrorBoundary fallback={waiting}>
      <Suspense fallback={waiting}>
        <LaterViews draw={({ ShareMenu }) => <ShareMenu />} />
      </Suspense>
    </ErrorBoundary>
  );
}
