import { withoutHome } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { useEffect } from "react";
import { EXPORTED } from "../api/connection.ts";
import { usePost } from "../api/query-client.ts";
import { useModel } from "../state/model.tsx";
import { useProject } from "../state/stored.ts";
import { openProject, setView, useView } from "../state/view.ts";
import { Note } from "../ui/controls.tsx";

/** Keeps the project in the address. An address for another project is offered, and never opened unasked. */
export function OtherProject(): ReactNode {
  const { project, snapshot } = useModel();
  const own = withoutHome(project, snapshot.setup.home);
  const named = useView((view) => view.project);
  const open = usePost("/api/open", "", { onSuccess: (reply) => openProject(reply.project) });
  const isShown = useProject((state) => state.project === "" || state.project === project);
  useEffect(() => {
    if (!named && isShown && !EXPORTED) setView({ project: own });
  }, [named, isShown, own]);
  if (!named || named === own || named === project || EXPORTED) return null;
  return (
    <Note
      tone="warning"
      text={`This address is for \`${named}\`, and the page shows \`${own}\`. Opening a project runs Pi in it.`}
    >
      <button type="button" className="button" onClick={() => open.mutate({ path: named })}>
        Open that project
      </button>
      <button type="button" className="button" onClick={() => setView({ project: own })}>
        Stay here
      </button>
    </Note>
  );
}
