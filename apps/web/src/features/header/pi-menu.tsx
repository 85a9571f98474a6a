import type { ReactNode } from "react";
import { usePost } from "../../api/query-client.ts";
import { useModel } from "../../state/model.tsx";
import { Popover } from "../../ui/popover.tsx";
import { Place, Prose } from "../../ui/prose.tsx";
import { toast } from "../../ui/toasts.tsx";

const SOURCES = { option: "Named by --pi", path: "Yours, from PATH", embedded: "The one embedded in Toolscope" };
const SHORT_SOURCES = { option: "--pi", path: "PATH", embedded: "embedded" };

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

/** Which Pi answers, and on what terms. */
export function PiMenu(): ReactNode {
  const { snapshot, now, evaluation, project, online } = useModel();
  const refresh = usePost("/api/refresh", project);
  const { pi } = snapshot;
  const { trust } = now.run;
  const model = evaluation.closest?.model;
  const version = evaluation.closest?.version ?? pi.version;
  const label = [
    `Pi ${version ?? ""}`.trim(),
    ...(trust.needed ? [trust.trusted ? "trusted" : "not trusted"] : []),
    SHORT_SOURCES[pi.source],
  ];
  return (
    <Popover className="button quiet" label={<span>{label.join(" · ")}</span>}>
      {(close) => (
        <>
          <dl className="facts">
            <dt>Pi</dt>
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
