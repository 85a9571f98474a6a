import { listNames, unexplained } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { EXPORTED, post } from "../../api/connection.ts";
import { FixButton } from "../../components/fix-button.tsx";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";
import { toastError } from "../../ui/toasts.tsx";

function DemoOffer(): ReactNode {
  const start = (): void => void post("/api/demo/start", "", {}).then(({ url }) => location.assign(url), toastError);
  return (
    <Note text="You have no Pi settings yet. The demo shows how tools compose in five minutes, and touches none of your files.">
      <button type="button" className="button" onClick={start}>
        Try the demo
      </button>
    </Note>
  );
}

/** What the user must know before trusting the table. These follow the saved files, so the table holds still under a click. */
export function Banners(): ReactNode {
  const { snapshot, saved, now, project, online } = useModel();
  const { answer, status, notices, setup } = snapshot;
  const refresh = (inFolder?: boolean) => (): void =>
    void post("/api/refresh", project, { inFolder }).catch(toastError);
  const askAgain = online && (
    <button type="button" className="button" onClick={refresh()}>
      Ask Pi again
    </button>
  );
  const differing = status.current && answer ? unexplained(answer.catalog) : [];
  const errors = saved.problems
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
      {status.restless && (
        <Note tone="warning" text="Your files change each time Pi starts, so Toolscope has stopped running it unasked.">
          {askAgain}
        </Note>
      )}
      {answer?.approximate && status.current && answer.kind !== "failed" && !snapshot.tour && (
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
      {differing.length > 0 && (
        <Note
          tone="warning"
          text={`Pi's request differs from the rules for ${listNames(differing)}. The page shows Pi's answer.`}
        />
      )}
    </div>
  );
}
