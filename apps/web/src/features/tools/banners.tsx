import { keepsChanging, listNames, unexplained } from "@toolscope/resolver";
import { unknownText } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { EXPORTED } from "../../api/connection.ts";
import { usePost } from "../../api/query-client.ts";
import { fewOf } from "../../components/basis.tsx";
import { FixButton } from "../../components/fix-button.tsx";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";

function DemoOffer(): ReactNode {
  const start = usePost("/api/demo/start", "", { onSuccess: ({ url }) => location.assign(url) });
  return (
    <Note text="You have no Pi settings yet. The demo shows how tools compose in five minutes, and touches none of your files.">
      <button type="button" className="button" disabled={start.isPending} onClick={() => start.mutate({})}>
        Try the demo
      </button>
    </Note>
  );
}

/** What the user must know before trusting the table. These follow the saved files, so the table holds still under a click. */
export function Banners(): ReactNode {
  const { snapshot, saved, now, project, online } = useModel();
  const { notices, setup } = snapshot;
  const { answer } = saved;
  const { mutate } = usePost("/api/refresh", project);
  const refresh = (inFolder?: boolean) => (): void => mutate({ inFolder });
  const askAgain = online && (
    <button type="button" className="button" onClick={refresh()}>
      Ask Pi again
    </button>
  );
  // What was left out of a typed line is said beside that line.
  const unseen = saved.unknown.filter(({ source }) => source !== "command line");
  // While Pi is asked again, the banner about a failed server stays, or the table would move twice.
  const stillFails =
    saved.basis === "preview" &&
    saved.closest?.catalog.servers.some(({ state }) => state === "failed" || state === "needs-sign-in");
  const differing = answer ? unexplained(answer.catalog) : [];
  const errors = saved.resolution.problems
    .filter(({ severity, code }) => severity === "error" && code !== "flags-refused")
    .slice(0, 3);
  return (
    <div className="banners">
      {EXPORTED && (
        <Note text="This is an export. Switches, search and flags give a preview, and nothing can be saved." />
      )}
      {online && Object.values(setup.files).every(({ exists }) => !exists) && <DemoOffer />}
      {notices.map((notice) => (
        <Note key={notice} text={notice} />
      ))}
      {errors.map(({ code, message, file, fix }) => (
        <Note
          key={code + file + message}
          tone="error"
          text={
            code === "invalid-json" || code === "unreadable-file" || code === "extension-failed"
              ? `\`${file}\`: ${message}`
              : message
          }
        >
          {fix &&
            (now.problems.some((other) => other.message === message) ? (
              <FixButton fix={fix} />
            ) : (
              <span className="pill" data-tone="warning">
                Fixed in the draft
              </span>
            ))}
          {code === "pi-failed" && askAgain}
        </Note>
      ))}
      {keepsChanging(snapshot, snapshot.answers) && (
        <Note tone="warning" text="Your files change each time Pi starts, so Toolscope has stopped running it unasked.">
          {askAgain}
        </Note>
      )}
      {answer?.approximate && answer.kind !== "failed" && !snapshot.tour && (
        <Note
          tone="warning"
          text="Approximate: Pi does not trust this project, so Toolscope ran it in an empty folder. Some extensions start a project's servers even without trust."
        >
          {online && (
            <button type="button" className="button" onClick={refresh(true)}>
              Run Pi here, still untrusted
            </button>
          )}
        </Note>
      )}
      {(saved.basis === "partial" || stillFails) && unseen.length > 0 && (
        <Note tone="warning" text={`The model may get more than is shown. ${fewOf(unseen.map(unknownText))}`}>
          {askAgain}
        </Note>
      )}
      {differing.length > 0 && (
        <Note
          tone="warning"
          text={`Pi's request differs from the rules for ${listNames(differing)}. The page shows Pi's answer.`}
        />
      )}
    </div>
  );
}
