import type { TourStop } from "@toolscope/protocol";
import { type ReactNode, Suspense, useDeferredValue } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { EXPORTED } from "../api/connection.ts";
import { useView, type View } from "../state/view.ts";
import { Crash } from "./crash.tsx";
import { CompareView, DraftReview, HistoryView, Later, RequestView, SessionsView, Tour } from "./lazy.tsx";
import { ToolsView } from "./tools-view.tsx";

function ViewOf({ tab }: Pick<View, "tab">): ReactNode {
  if (tab === "compare") return <CompareView />;
  if (tab === "history" && !EXPORTED) return <HistoryView />;
  if (tab === "request" && !EXPORTED) return <RequestView />;
  return tab === "sessions" && !EXPORTED ? <SessionsView /> : <ToolsView />;
}

export function Views({ tour }: { tour: TourStop[] | null }): ReactNode {
  // The view on screen stays until the next is ready.
  const tab = useDeferredValue(useView((view) => view.tab));
  return (
    <ErrorBoundary FallbackComponent={Crash} resetKeys={[tab]}>
      <Suspense>
        {tour && <Tour stops={tour} />}
        <ViewOf tab={tab} />
      </Suspense>
      <Later>
        <DraftReview />
      </Later>
    </ErrorBoundary>
  );
}
