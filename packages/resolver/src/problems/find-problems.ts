import type { Composition } from "../layers/compose.ts";
import { entryProblems } from "./entries.ts";
import { EXTENSION_RULES } from "./extensions.ts";
import { FILE_RULES } from "./files.ts";
import { LIST_RULES } from "./lists.ts";
import { MCP_RULES } from "./mcp.ts";
import { ADAPTER_RULES } from "./pi-mcp-adapter.ts";
import { SUBAGENT_RULES } from "./pi-subagents.ts";
import type { Problem, Severity } from "./problem.ts";
import { PROFILE_RULES } from "./profiles.ts";
import { REQUEST_RULES } from "./request.ts";
import { schemaProblems } from "./schemas.ts";

const RULES = [
  ...FILE_RULES,
  ...LIST_RULES,
  entryProblems,
  ...MCP_RULES,
  ...ADAPTER_RULES,
  ...EXTENSION_RULES,
  ...PROFILE_RULES,
  ...SUBAGENT_RULES,
  ...REQUEST_RULES,
  schemaProblems,
];
const ORDER: Severity[] = ["error", "warning", "info"];

export function findProblems(composition: Composition): Problem[] {
  return RULES.flatMap((find) => find(composition)).sort(
    (a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity),
  );
}
