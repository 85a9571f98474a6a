import { getIn, type JsonObject } from "../model/json.ts";
import { NO_CONTENTS } from "../model/setup.ts";
import type { Input } from "./input.ts";
import { serverEntries } from "./mcp-servers.ts";
import { withoutAdapterProject } from "./pi-mcp-adapter-scope.ts";

/** Without what the project's files say. The servers that only the project has stay, if `kept` names them. */
export function withoutProject(input: Input, kept: string[] = []): Input {
  const { files } = input.setup;
  const isKept = ([name]: [string, JsonObject]): boolean =>
    kept.includes(name) && getIn(files["user-mcp"].data, ["mcpServers", name]) === undefined;
  const mcpServers = Object.fromEntries(serverEntries(files["project-mcp"]).filter(isKept));
  const project = {
    "project-settings": { ...files["project-settings"], ...NO_CONTENTS, fault: undefined },
    "project-mcp": { ...files["project-mcp"], ...NO_CONTENTS, fault: undefined, data: { mcpServers } },
  };
  const setup = { ...input.setup, files: { ...files, ...project }, parents: undefined };
  return withoutAdapterProject(input, { ...input, setup }, kept);
}
