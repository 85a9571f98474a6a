import type { TourStop } from "@toolscope/protocol";
import { lazy, type ReactNode, Suspense, useDeferredValue, useEffect } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { EXPORTED } from "../api/connection.ts";
import { DraftReview } from "../features/editor/review-dialog.tsx";
import { useView, type View } from "../state/view.ts";
import { Crash } from "./crash.tsx";
import { ToolsView } from "./tools-view.tsx";

const laterViews = (): Promise<typeof import("./later-views.ts")> => import("./later-views.ts");

const CompareView = lazy(async () => ({ default: (await laterViews()).CompareView }));
const HistoryView = lazy(async () => ({ default: (await laterViews()).HistoryView }));
const RequestView = lazy(async () => ({ default: (await laterViews()).RequestView }));
const SessionsView = lazy(async () => ({ default: (await laterViews()).SessionsView }));
const Tour = lazy(async () => ({ default: (await laterViews()).Tour }));

function ViewOf({ tab }: Pick<View, "tab">): ReactNode {
  if (tab === "compare") return <CompareView />;
  if (tab === "history" && !EXPORTED) return <HistoryView />;
  if (tab === "request" && !EXPORTED) return <RequestView />;
  return tab === "sessions" && !EXPORTED ? <SessionsView /> : <ToolsView />;
}

export function Views({ tour }: { tour: TourStop[] | null }): ReactNode {
  // The other views load once the first is on screen, so that they open even if the server goes.
  useEffect(() => void laterViews(), []);
  // The view on screen stays until the next is ready.
  const tab = useDeferredValue(useView((view) => view.tab));
  return (
    <ErrorBoundary FallbackComponent={Crash} resetKeys={[tab]}>
      <Suspense>
        {tour && <Tour stops={tour} />}
        <ViewOf tab={tab} />
      </Suspense>
      <DraftReview />
    </ErrorBoundary>
  );
}
