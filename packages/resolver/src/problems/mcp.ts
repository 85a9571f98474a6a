import type { Composition, Tool } from "../layers/compose.ts";
import { replacementOf, whyBuiltinNotLoaded } from "../layers/loading.ts";
import { connectionIn, serverEntries, toolPrefixOf } from "../layers/mcp-servers.ts";
import { adapterInCharge } from "../layers/pi-mcp-adapter-servers.ts";
import type { Server } from "../layers/server.ts";
import { BUILTIN_MCP, type CatalogServer, extensionLabel } from "../model/catalog.ts";
import { getIn, isRecord, type JsonObject } from "../model/json.ts";
import { nearest } from "../model/nearest.ts";
import { matchesPattern } from "../model/patterns.ts";
import { placeOf, SCOPES } from "../model/setup.ts";
import { SINCE } from "../model/versions.ts";
import { count, listNames } from "../model/words.ts";
import { type Finding, type Rule, rule } from "./problem.ts";

type Findings = (Finding | false | undefined)[];

/** `mcp.json` is Pi's to judge only while built-in MCP reads it. */
function whileLoaded(find: (composition: Composition) => Findings) {
  return (composition: Composition): Findings =>
    whyBuiltinNotLoaded(composition.run, BUILTIN_MCP) ? [] : find(composition);
}

function eachServer(find: (server: Server, composition: Composition) => Findings) {
  return whileLoaded((composition) =>
    [...composition.mcp.servers.values()].flatMap((server) => (server.enabled ? find(server, composition) : [])),
  );
}

function deadKeys(server: Server, { tools, run }: Composition): Findings {
  if (server.toolExposure.length === 0 || server.seen?.state !== "connected" || server.scope === "extension") return [];
  const own = [...tools.values()].filter((tool) => tool.registration.server === server);
  const ownName = (tool: Tool): string => tool.registration.tool.mcp?.tool ?? "";
  const names = new Set(own.map(ownName));
  const isDead = (key: string): boolean =>
    !names.has(key) && !(key.includes("*") && [...names].some((name) => matchesPattern(key, name)));
  const dead = server.toolExposure.map(([key]) => key).filter(isDead);
  return dead.slice(0, 20).map((key) => {
    const place = server.placeOf("toolExposure", key);
    const full = own.find((tool) => tool.name === key);
    const prefix = toolPrefixOf(server.name);
    const meant = full ? ownName(full) : key.startsWith(prefix) ? key.slice(prefix.length) : nearest(key, names);
    const renamed = server.toolExposure.flatMap(([other, value]) =>
      other !== key ? [[other, value]] : meant ? [[meant, value]] : [],
    );
    const file = place.file === run.files["user-mcp"].path ? "user-mcp" : "project-mcp";
    return {
      message: `\`${key}\` in \`toolExposure\` matches no tool. A key is the server's own name for the tool${meant ? `, such as \`${meant}\`` : ""}.`,
      ...place,
      fix: {
        label: meant ? `Change it to ${meant}` : "Remove the entry",
        changes: [{ file, path: ["mcpServers", server.name, "toolExposure"], value: Object.fromEntries(renamed) }],
      },
    };
  });
}

function adviceFor({ unset }: CatalogServer): string {
  if (!unset) return "`/mcp` in Pi shows its output.";
  if (unset.length === 0) return "Set the variable, or write `$$` for a plain dollar sign.";
  return `Give ${unset.length > 1 ? "each" : "it"} a value in the shell that starts Pi and Toolscope.`;
}

export const MCP_RULES: Rule[] = [
  rule(
    "mcp-entry-skipped",
    "warning",
    whileLoaded(({ mcp, run }) =>
      mcp.skipped.map(({ scope, name, reason }) => ({
        message: `Pi skips the entry for \`${name}\`: ${reason}.`,
        ...placeOf(run.files[`${scope}-mcp`], ["mcpServers", name]),
      })),
    ),
  ),
  rule(
    "disabled-is-not-a-key",
    "warning",
    whileLoaded(({ run }) =>
      SCOPES.flatMap((scope) => {
        const file = `${scope}-mcp` as const;
        return serverEntries(run.files[file]).map(([name, entry]) => {
          const path = ["mcpServers", name];
          const changes = [
            { file, path: [...path, "enabled"], value: false },
            { file, path: [...path, "disabled"] },
          ];
          return (
            entry.disabled === true &&
            entry.enabled !== false && {
              message: `\`"disabled": true\` does nothing in Pi, so \`${name}\` still runs. Pi's key is \`"enabled": false\`.`,
              ...placeOf(run.files[file], [...path, "disabled"]),
              fix: { label: "Disable the server", changes },
            }
          );
        });
      }),
    ),
  ),
  rule("exposure-matches-nothing", "warning", eachServer(deadKeys)),
  rule(
    "project-map-replaces",
    "warning",
    whileLoaded(({ run, mcp }) =>
      serverEntries(run.files["project-mcp"]).map(([name, entry]) => {
        const path = ["mcpServers", name, "toolExposure"];
        const [inherited, own] = [getIn(run.files["user-mcp"].data, path), entry.toolExposure];
        if (connectionIn(entry).kind !== "override" || !mcp.servers.get(name)?.enabled) return false;
        if (!isRecord(inherited) || !isRecord(own)) return false;
        const lost = Object.entries(inherited).filter(([key]) => !Object.hasOwn(own, key));
        const value: JsonObject = { ...own, ...Object.fromEntries(lost) };
        return (
          lost.length > 0 && {
            message: `The project's \`toolExposure\` replaces your whole map for \`${name}\`, so your entries for ${listNames(lost.map(([key]) => key))} are lost.`,
            ...placeOf(run.files["project-mcp"], path),
            fix: { label: "Copy your entries in", changes: [{ file: "project-mcp", path, value }] },
          }
        );
      }),
    ),
  ),
  rule(
    "mcp-server-failed",
    "warning",
    eachServer(({ name, seen, placeOf }) => [
      (seen?.state === "failed" || seen?.state === "connecting") && {
        message: `The MCP server \`${name}\` failed: ${seen.reason ?? "it did not answer in time"}. Its tools are missing. ${adviceFor(seen)}`,
        ...placeOf(),
      },
    ]),
  ),
  rule(
    "mcp-needs-sign-in",
    "warning",
    eachServer(({ name, seen, placeOf }) => [
      seen?.state === "needs-sign-in" && {
        message: `The MCP server \`${name}\` needs a sign-in, so its tools are missing. Run \`/mcp login ${name}\` in Pi.`,
        ...placeOf(),
      },
    ]),
  ),
  rule("allowlist-keeps-mcp", "warning", ({ tools, gate, run }) => {
    const advice = adapterInCharge(run) ? "Leave that tool out to remove them." : "Add `--no-mcp` to remove them.";
    const { allows } = gate;
    const kept = allows ? [...tools.values()].filter(({ name, state }) => state === "on-demand" && !allows(name)) : [];
    return [
      kept.length > 0 && {
        message: `\`--tools\` leaves ${count(kept.length, "MCP tool")} reachable through \`${kept[0]?.via}\`: ${listNames(
          kept.map((tool) => tool.name),
          2,
        )}. ${advice}`,
      },
    ];
  }),
  rule("mcp-replaced", "info", ({ run }) => {
    const extension = run.features.mcp && !adapterInCharge(run) ? replacementOf(run, BUILTIN_MCP) : undefined;
    return [
      extension && {
        message: `\`${extensionLabel(extension)}\` replaces Pi's built-in MCP and may ignore \`exposure\` and \`toolExposure\`, so switches for its tools use the companion.`,
        file: extension.path,
      },
    ];
  }),
  rule("unsupported-syntax", "warning", ({ run, mcp }) => [
    !run.features.mcp &&
      mcp.servers.size > 0 &&
      !replacementOf(run, BUILTIN_MCP) && {
        message: `Pi ${run.version} does not read \`mcp.json\`. MCP came in ${SINCE.mcp}.`,
        ...[...mcp.servers.values()][0]?.placeOf(),
      },
  ]),
];
