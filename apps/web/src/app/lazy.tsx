// What the first screen does not need. It loads as soon as that is drawn, so that it opens even if the server goes.

import type { ReactNode } from "react";
import { lazy, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Icon } from "../ui/icon.tsx";
import { Crash } from "./crash.tsx";

const laterViews = (): Promise<typeof import("./later-views.ts")> => import("./later-views.ts");

export const CompareView = lazy(async () => ({ default: (await laterViews()).CompareView }));
export const HistoryView = lazy(async () => ({ default: (await laterViews()).HistoryView }));
export const RequestView = lazy(async () => ({ default: (await laterViews()).RequestView }));
export const SessionsView = lazy(async () => ({ default: (await laterViews()).SessionsView }));
export const Tour = lazy(async () => ({ default: (await laterViews()).Tour }));

export const DraftReview = lazy(async () => ({ default: (await laterViews()).DraftReview }));
export const ChangeList = lazy(async () => ({ default: (await laterViews()).ChangeList }));
export const Why = lazy(async () => ({ default: (await laterViews()).Why }));
export const WhyText = lazy(async () => ({ default: (await laterViews()).WhyText }));
export const Writers = lazy(async () => ({ default: (await laterViews()).Writers }));
const ShareMenu = lazy(async () => ({ default: (await laterViews()).ShareMenu }));

/** A part that cannot load says so in its own place, and the rest of the page goes on. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Crash}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}

export function Share(): ReactNode {
  const waiting = (
    <span className="button quiet">
      <Icon name="share" />
      Share
      <Icon name="down" />
    </span>
  );
  return (
    <ErrorBoundary fallback={waiting}>
      <Suspense fallback={waiting}>
        <ShareMenu />
      </Suspense>
    </ErrorBoundary>
  );
}
