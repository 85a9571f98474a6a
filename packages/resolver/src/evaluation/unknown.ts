// Everything that may give the model tools which Pi was not seen to list.

import { adapterLayers } from "../config/pi-mcp-adapter.ts";
import { replacementOf } from "../layers/loading.ts";
import { adapterInCharge } from "../layers/pi-mcp-adapter-servers.ts";
import { SLOW_SERVER } from "../layers/runtime.ts";
import { BUILTIN_MCP, extensionLabel, MISSING_BECAUSE } from "../model/catalog.ts";
import { FILE_IDS } from "../model/setup.ts";
import { listNames } from "../model/words.ts";
import type { Answer } from "./answer.ts";
import { unknownChildren } from "./pi-subagents.ts";
import type { Resolution } from "./resolve.ts";
import type { Scenario, Snapshot } from "./scenario.ts";
export interface Unknown {
  source: string;
  reason: string;
}

type Finder = (resolution: Resolution) => Unknown[];

const unlisted: Finder = ({ run }) =>
  run.catalog.known ? [] : [{ source: "pi", reason: "Pi has not listed its tools." }];

const servers: Finder = ({ groups }) =>
  groups.flatMap(({ source, unknown }) => (unknown ? [{ source, reason: unknown }] : []));

const lateServers: Finder = ({ run, tools }) => {
  const late = run.catalog.changes.flatMap(({ event, removed }) => (event === SLOW_SERVER ? removed : []));
  return [...new Set(late.flatMap((name) => tools.get(name)?.source ?? []))].map((source) => ({
    source,
    reason: "It connected too late for the first request. Later ones have its tools.",
  }));
};

const replacedMcp: Finder = ({ run }) => {
  const extension = adapterInCharge(run) ? undefined : replacementOf(run, BUILTIN_MCP);
  const reason = "It runs MCP servers itself, and the tools behind it are not listed.";
  return extension ? [{ source: extensionLabel(extension), reason }] : [];
};

const missingPackages: Finder = ({ run }) =>
  run.catalog.missingPackages.map(({ source, why }) => ({ source, reason: `The package ${MISSING_BECAUSE[why]}.` }));

const stalledHandlers: Finder = ({ run }) =>
  run.catalog.extensions.flatMap((extension) =>
    extension.stalled
      ? [
          {
            source: extensionLabel(extension),
            reason: `Its ${listNames(extension.stalled)} handler did not finish in time.`,
          },
        ]
      : [],
  );

const swallowedInput: Finder = ({ run }) =>
  run.catalog.extensions.flatMap((extension) =>
    extension.swallowsInput
      ? [{ source: extensionLabel(extension), reason: "It takes over the prompt, so what it would send is not known." }]
      : [],
  );

const remoteServers: Finder = ({ declared, tools }) =>
  declared.flatMap((name) => {
    const tool = tools.get(name);
    const isRemote = tool?.registration.tool.injected && /^mcp(_servers|_toolset)?( |$)/.test(name);
    return isRemote
      ? [{ source: tool.source, reason: "It has the provider connect to an MCP server, whose tools are not listed." }]
      : [];
  });

/** Pi has no such limits, so it may well read the file. */
const unreadFiles: Finder = ({ run }) =>
  FILE_IDS.flatMap((id) => {
    const { path, fault } = run.setup.files[id];
    const counts = fault?.kind === "limit" && (run.trust.trusted || !id.startsWith("project"));
    return counts ? [{ source: path, reason: `Toolscope cannot read it: ${fault.message}.` }] : [];
  });

const unreadAdapterFiles: Finder = ({ run }) =>
  adapterLayers(run.setup, adapterInCharge(run)?.files ?? []).flatMap(({ id, file: { path, fault } }) =>
    fault?.kind === "limit" && (!id || (id === "project-mcp" && !run.trust.trusted))
      ? [{ source: path, reason: `Toolscope cannot read it: ${fault.message}.` }]
      : [],
  );

const FINDERS = [
  unlisted,
  servers,
  lateServers,
  replacedMcp,
  missingPackages,
  stalledHandlers,
  swallowedInput,
  remoteServers,
  unreadFiles,
  unknownChildren,
  unreadAdapterFiles,
];

export function unknownSources(resolution: Resolution): Unknown[] {
  return FINDERS.flatMap((find) => find(resolution));
}

/** Where the run falls short of the question. */
export function unknownInRun(snapshot: Snapshot, scenario: Scenario, answer: Answer | undefined): Unknown[] {
  const leftOut = [...new Set([...snapshot.leftOut, ...(scenario.leftOut ?? [])])];
  return [
    ...(leftOut.length > 0 ? [{ source: "command line", reason: `Pi is not given ${listNames(leftOut)}.` }] : []),
    ...(answer?.filesKeptChanging ? [{ source: "files", reason: "They change each time Pi starts." }] : []),
    ...(snapshot.hasUnfollowedFiles
      ? [{ source: "files", reason: "There are too many to follow, so this may be out of date." }]
      : []),
    ...(answer?.catalog.missedDraft
      ? [{ source: "draft", reason: "This Pi loads the draft's packages and skills only once it is saved." }]
      : []),
  ];
}
