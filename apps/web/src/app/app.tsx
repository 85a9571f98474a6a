import type { TourStop } from "@toolscope/protocol";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { EXPORTED, type ServerError } from "../api/connection.ts";
import { useFeed } from "../api/use-snapshot.ts";
import { Header } from "../features/header/header.tsx";
import { ModelProvider } from "../state/model.tsx";
import { useProject, useTheme } from "../state/stored.ts";
import { useView } from "../state/view.ts";
import { Note } from "../ui/controls.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { ToolsView } from "./tools-view.tsx";

function Lost({ error, hasPage }: { error: ServerError; hasPage: boolean }): ReactNode {
  const kept = hasPage ? " Your draft is kept, and the preview still works." : "";
  const texts: Record<number, string> = {
    0: `The Toolscope server is gone. Start \`pi-toolscope\` again, and this page reconnects.${kept}`,
    401: `This page needs the secret of the running Toolscope. Open the address that it printed.${kept}`,
  };
  return (
    <div className="lost" role="alert">
      <Note tone="error" text={texts[error.status] ?? error.message}>
        {error.status === 422 && (
          <button type="button" className="button" onClick={() => useProject.setState({ project: "" })}>
            Back to the first project
          </button>
        )}
      </Note>
    </div>
  );
}

/** The other views load once the first is on screen, so that they are there when asked for. */
function Views({ tour }: { tour: TourStop[] | null }): ReactNode {
  const [later, setLater] = useState<typeof import("./later-views.ts")>();
  useEffect(() => void import("./later-views.ts").then(setLater), []);
  const tab = useView((view) => view.tab);
  let view: ReactNode = <ToolsView />;
  if (tab === "compare") view = later && <later.CompareView />;
  else if (tab === "request" && !EXPORTED) view = later && <later.RequestView />;
  else if (tab === "sessions" && !EXPORTED) view = later && <later.SessionsView />;
  return (
    <>
      {later && tour && <later.Tour stops={tour} />}
      {view}
    </>
  );
}

export function App(): ReactNode {
  const { snapshot, lost } = useFeed(useProject((state) => state.project));
  const theme = useTheme((state) => state.theme);
  const present = useView((view) => view.present);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme: theme ?? "system", present: present ?? "0" });
  }, [theme, present]);

  if (!snapshot) {
    return (
      <main className="page">
        <h1 className={lost ? undefined : "hidden"}>Toolscope</h1>
        {lost && <Lost error={lost} hasPage={false} />}
      </main>
    );
  }
  return (
    <ModelProvider snapshot={snapshot} online={!lost && !EXPORTED}>
      <Header />
      <main className="page" data-tour={Boolean(snapshot.tour)}>
        {lost && <Lost error={lost} hasPage />}
        <Views tour={snapshot.tour} />
        <Toasts />
      </main>
    </ModelProvider>
  );
}
