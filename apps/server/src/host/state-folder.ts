import envPaths from "env-paths";

/** env-paths calls XDG's state folder `log`. On macOS and Windows that one is for logs alone. */
export function stateFolder(): string {
  const { data, log } = envPaths("pi-toolscope", { suffix: "" });
  return process.platform === "darwin" || process.platform === "win32" ? data : log;
}

/** Deleting it loses nothing. */
export const cacheFolder = (): string => envPaths("pi-toolscope", { suffix: "" }).cache;
