import type { ReactNode } from "react";
import { usePost } from "../../api/query-client.ts";
import { useModel } from "../../state/model.tsx";
import { useTheme } from "../../state/stored.ts";
import { setView, useView } from "../../state/view.ts";
import { Icon } from "../../ui/icon.tsx";
import { MenuItem, Popover } from "../../ui/popover.tsx";
import { Place, Prose } from "../../ui/prose.tsx";
import { toast } from "../../ui/toasts.tsx";

const SOURCES = { option: "Named by --pi", path: "Yours, from PATH", embedded: "The one embedded in Toolscope" };

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (useTheme.getState().theme ?? system) === "dark" ? "light" : "dark";
  useTheme.setState({ theme: next === system ? undefined : next });
}

function Companion(): ReactNode {
  const { snapshot, now, project, online } = useModel();
  const { companion } = snapshot.setup;
  const packaged =
    companion === "absent" &&
    now.run.catalog.extensions.some(({ role, origin }) => role === "companion" && origin === "package");
  const installed = companion === "absent";
  const change = usePost("/api/companion", project, {
    onSuccess: (_reply, body) =>
      toast(body.installed ? "Installed the companion. An open Pi loads it on `/reload`." : "Removed the companion.", {
        tone: "success",
      }),
  });
  if (packaged) return <dd>Loaded as a Pi package</dd>;
  return (
    <dd>
      {companion === "absent" ? "Not installed. It keeps any tool off, and shows open sessions." : "Installed"}
      {online && (
        <button type="button" className="button" onClick={() => change.mutate({ installed })}>
          {installed ? "Install the companion" : "Remove the companion"}
        </button>
      )}
    </dd>
  );
}

/** How the page looks, which Pi answers, and on what terms. */
export function MoreMenu(): ReactNode {
  const { snapshot, now, evaluation, project, online } = useModel();
  const refresh = usePost("/api/refresh", project);
  const { pi } = snapshot;
  const { trust } = now.run;
  const model = evaluation.closest?.model;
  const version = evaluation.closest?.version ?? pi.version;
  const present = useView((view) => view.present);
  return (
    <Popover className="button quiet square" name="More" label={<Icon name="more" />} isBare>
      {(close) => (
        <>
          <MenuItem
            title={present ? "Leave presenter mode" : "Presenter mode"}
            note="Larger, and with no home paths"
            onClick={() => setView({ present: present ? undefined : "1" })}
          />
          <MenuItem title="Switch between light and dark" keepsOpen onClick={toggleTheme} />
          <hr />
          <dl className="facts">
            <dt>Pi {version}</dt>
            <dd>
              {SOURCES[pi.source]}
              <Place file={pi.path} />
            </dd>
            <dt>Model</dt>
            <dd>
              {!model ? "Not known yet" : model.placeholder ? "None is set up, so a placeholder stands in" : model.id}
            </dd>
            <dt>Project</dt>
            <dd>
              <span>
                <Prose text={`${trust.trusted ? "Trusted" : "Not trusted"}: ${trust.reason}.`} />
              </span>
            </dd>
            <dt>Companion</dt>
            <Companion />
          </dl>
          {online && (
            <button
              type="button"
              className="button wide"
              onClick={() => {
                refresh.mutate({});
                close();
              }}
            >
              Ask Pi again
            </button>
          )}
        </>
      )}
    </Popover>
  );
}
