import { type ReactNode, useLayoutEffect } from "react";
import { EXPORTED, type ServerError } from "../api/connection.ts";
import { useFeed } from "../api/use-feed.ts";
import { Header } from "../features/header/header.tsx";
import { ModelProvider } from "../state/model.tsx";
import { useProject, useTheme } from "../state/stored.ts";
import { openProject, useView } from "../state/view.ts";
import { Note } from "../ui/controls.tsx";
import { Share } from "./later.tsx";
import { OtherProject } from "./other-project.tsx";
import { Views } from "./views.tsx";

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
          <button type="button" className="button" onClick={() => openProject("")}>
            Back to the first project
          </button>
        )}
      </Note>
    </div>
  );
}

export function App(): ReactNode {
  const { snapshot, lost } = useFeed(useProject((state) => state.project));
  const theme = useTheme((state) => state.theme);
  const present = useView((view) => view.present);
  const tour = Boolean(snapshot?.tour);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme: theme ?? "system", present: present ?? "0", tour });
  }, [theme, present, tour]);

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
      <Header share={<Share />} />
      <Views tour={snapshot.tour}>
        {lost && <Lost error={lost} hasPage />}
        <OtherProject />
      </Views>
    </ModelProvider>
  );
}
