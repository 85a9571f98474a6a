import type { TourStop } from "@toolscope/protocol";
import { createElement, type ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useTab } from "../state/view.ts";
import { Kept } from "../ui/kept.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { Crash } from "./crash.tsx";
import { Later } from "./later.tsx";
import { ToolsView } from "./tools-view.tsx";

const VIEWS = {
  request: "RequestView",
  sessions: "SessionsView",
  compare: "CompareView",
  history: "HistoryView",
} as const;

/** The view that is chosen, under the `children`. */
export function Views({ tour, children }: { tour: TourStop[] | null; children: ReactNode }): ReactNode {
  const tab = useTab();
  return (
    <main className="page" data-tab={tab}>
      {children}
      {tour && <Later>{({ Tour }) => <Tour stops={tour} />}</Later>}
      <Kept isShown={tab === "tools"}>
        <ErrorBoundary FallbackComponent={Crash} resetKeys={[tab]}>
          <ToolsView />
        </ErrorBoundary>
      </Kept>
      <Later subject={tab}>
        {(parts) => (
          <>
            {tab !== "tools" && createElement(parts[VIEWS[tab]])}
            <parts.DraftReview />
          </>
        )}
      </Later>
      <Toasts />
    </main>
  );
}
