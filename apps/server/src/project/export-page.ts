import { hash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { ProjectSnapshot } from "@toolscope/protocol";
import {
  type Answer,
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

/** An error can quote anything, so only the fact of it is kept. */
function withoutErrorText(answer: Answer): Answer {
  const extensions = answer.catalog.extensions.map((extension) =>
    extension.error ? { ...extension, error: "An export leaves out the error's text." } : extension,
  );
  const kept = { ...answer, catalog: { ...answer.catalog, extensions } };
  return kept.kind === "failed" ? { ...kept, failure: "Pi gave no answer. An export leaves out the reason." } : kept;
}

/** Pi names a project by its real path, so a home folder that is a link has two spellings. */
function withTilde(snapshot: ProjectSnapshot): ProjectSnapshot {
  const { home } = snapshot.setup;
  const full = resolve(home);
  if (home === "" || dirname(full) === full) return snapshot;
  const spellings = [full, existsSync(full) ? realpathSync(full) : full]
    .flatMap((path) => [path, encodeURI(path)])
    .sort((a, b) => b.length - a.length)
    .map((path) => path.replace(/[^\w]/g, "\\$&"));
  const pattern = new RegExp(`(${spellings.join("|")})(?![\\w.-])`, "g");
  return mapStrings(snapshot, (text) => (text === home ? "~" : text.replace(pattern, "~")));
}

/** Without the drafts, the sessions, the other projects in `trust.json`, the list of models, errors' text and the home folder's path. */
function shareable(snapshot: Exported): ProjectSnapshot {
  const { setup, fingerprint, version, mode, extensionTrust, args, leftOut, pi } = snapshot;
  const { answer, closest } = evaluate(snapshot, AS_SAVED, snapshot.answers);
  const { trust } = beginPiStart({ setup, version: PINNED_VERSION, args: [], catalog: NO_CATALOG });
  const { path } = setup.files.trust;
  const data: JsonObject = trust.place?.file === path ? { [setup.project]: trust.trusted } : {};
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
    answers: snapshot.answers.flatMap((one) =>
      one === answer || one === closest ? [{ ...withoutErrorText(one), models: [] }] : [],
    ),
    asking: [],
    history: [],
    sessions: null,
    live: [],
    tour: null,
  };
  return withTilde(kept);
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
