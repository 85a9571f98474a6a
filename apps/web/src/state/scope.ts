import type { Scope, Setup } from "@toolscope/resolver";
import { useEffect } from "react";
import { stored } from "./stored.ts";

interface Scopes {
  byProject: Record<string, Scope>;
  /** Where every project starts, whatever its files. */
  start?: Scope;
}

const useScopes = stored<Scopes>("scope", { byProject: {} }, () => sessionStorage);

export function chooseScope(project: string, scope: Scope): void {
  useScopes.setState(({ byProject }) => ({ byProject: { ...byProject, [project]: scope } }));
}

export function restartScopes(start: Scope): void {
  useScopes.setState({ byProject: {}, start });
}

/** Where this tab's switches and presets write. It starts on the project if that has settings. */
export function useScope({ project, files }: Setup): Scope {
  const hasSettings = files["project-settings"].exists || files["project-mcp"].exists;
  const scope = useScopes(({ byProject, start }) => byProject[project] ?? start) ?? (hasSettings ? "project" : "user");
  // From then on only the user changes it, and not a file that comes or goes.
  useEffect(() => chooseScope(project, scope), [project, scope]);
  return scope;
}
