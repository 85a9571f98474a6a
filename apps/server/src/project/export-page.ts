import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ProjectSnapshot } from "@toolscope/protocol";
import {
  AS_SAVED,
  beginPiStart,
  evaluate,
  type JsonObject,
  mapStrings,
  NO_CATALOG,
  NO_CONTENTS,
  PINNED_VERSION,
  type Snapshot,
} from "@toolscope/resolver";
import { shipped } from "../host/shipped.ts";

type Exported = Snapshot & Pick<ProjectSnapshot, "pi" | "answers">;

/** Without the drafts, the sessions, the other projects in `trust.json`, the list of models and the home folder's path. */
function shareable(snapshot: Exported): ProjectSnapshot {
  const { setup, fingerprint, version, mode, extensionTrust, args, leftOut, pi } = snapshot;
  const { answer, closest } = evaluate(snapshot, AS_SAVED, snapshot.answers);
  const { trust } = beginPiStart({ setup, version: PINNED_VERSION, args: [], catalog: NO_CATALOG });
  const { path } = setup.files.trust;
  const data: JsonObject = trust.place?.file === path ? { [setup.project]: trust.trusted } : {};
  const home = new RegExp(`${setup.home.replace(/[^\w]/g, "\\$&")}(?![\\w.-])`, "g");
  const kept: ProjectSnapshot = {
    pi: { source: pi.source, path: pi.path, version: pi.version },
    args,
    notices: [],
    fingerprint,
    version,
    mode,
    extensionTrust,
    leftOut,
    setup: { ...setup, files: { ...setup.files, trust: { ...setup.files.trust, ...NO_CONTENTS, data } } },
    answers: snapshot.answers.flatMap((one) => (one === answer || one === closest ? [{ ...one, models: [] }] : [])),
    asking: [],
    sessions: null,
    live: [],
    tour: null,
  };
  return setup.home.length > 1 ? mapStrings(kept, (text) => text.replace(home, "~")) : kept;
}

/** The dashboard as one file, which may load nothing and send nothing. */
export function exportPage(snapshot: Exported): string {
  const read = (name: string): string => readFileSync(shipped("export", name), "utf8");
  const script = read("app.js").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const data = JSON.stringify(shareable(snapshot)).replaceAll("<", "\\u003c");
  const policy = `default-src 'none'; script-src 'sha256-${hash("sha256", script, "base64")}'; style-src 'unsafe-inline'; font-src data:; img-src data:`;
  return read("index.html")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${read("app.css")}</style>`)
    .replace(
      /<script type="module"[^>]*><\/script>/,
      () =>
        `<meta http-equiv="Content-Security-Policy" content="${policy}">` +
        `<script type="application/json" id="snapshot">${data}</script><script type="module">${script}</script>`,
    );
}
