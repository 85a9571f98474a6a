import type { TourStop } from "@toolscope/protocol";
import { createElement, type ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { OnceSettled } from "../state/model.tsx";
import { useScrollOf } from "../state/scroll.ts";
import { useTab } from "../state/view.ts";
import { Kept, Prepared } from "../ui/kept.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { Crash } from "./crash.tsx";
import { Later } from "./later.tsx";
import { ToolsView } from "./tools-view.tsx";

const VIEWS = {
  request: "RequestView",
  sessions: "SessionsView",
  history: "HistoryView",
} as const;

/** The view that is chosen, under the `children`. */
export function Views({ tour, children }: { tour: TourStop[] | null; children: ReactNode }): ReactNode {
  const tab = useTab();
  useScrollOf(tab);
  // A view that fails while it is hidden must not take the one on screen with it.
  const guarded = (view: ReactNode): ReactNode => (
    <ErrorBoundary FallbackComponent={Crash} resetKeys={[tab]}>
      {view}
    </ErrorBoundary>
  );
  return (
    <main className="page" data-tab={tab}>
      {children}
      {tour && <Later>{({ Tour }) => <Tour stops={tour} />}</Later>}
      <Kept isShown={tab === "tools"}>{guarded(<ToolsView />)}</Kept>
      <Later subject={tab}>
        {(parts) => (
          <>
            <OnceSettled isShown={tab === "compare"}>
              <Prepared isShown={tab === "compare"}>{guarded(<parts.CompareView />)}</Prepared>
            </OnceSettled>
            {tab !== "tools" && tab !== "compare" && createElement(parts[VIEWS[tab]])}
            <parts.DraftReview />
          </>
        )}
      </Later>
      <Toasts />
    </main>
  );
}
