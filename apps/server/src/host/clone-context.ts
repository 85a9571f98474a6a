// A Pi with none of the user's own set-up.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "./context.ts";

/** Pi would otherwise choose a model by the keys in the environment. Nothing is sent to it. */
const PROVIDER = { api: "openai-completions", baseUrl: "http://127.0.0.1:1", apiKey: "none", models: [{ id: "lock" }] };

/** The user's switches for Pi and its packages, and other ways to their settings. */
const OWN_VARIABLE = /^(PI_(?!PACKAGE_DIR$)|MCP_DIRECT_TOOLS$|XDG_(CONFIG|STATE)_HOME$)/;

/** What the launchers of servers look for in the home folder, and the variable that tells each where it is. */
const TOOLCHAINS = {
  npm_config_cache: ".npm",
  npm_config_userconfig: ".npmrc",
  XDG_CACHE_HOME: ".cache",
  XDG_DATA_HOME: ".local/share",
  ASDF_DATA_DIR: ".asdf",
  CARGO_HOME: ".cargo",
  DOCKER_CONFIG: ".docker",
  PYENV_ROOT: ".pyenv",
  RUSTUP_HOME: ".rustup",
  VOLTA_HOME: ".volta",
};

/** `home` is an empty folder. Pi is told to trust the project, so the caller must have settled that. */
export function cloneContext(real: Context, home: string): Context {
  const agentDir = join(home, ".pi", "agent");
  mkdirSync(agentDir, { recursive: true });
  writeFileSync(join(agentDir, "models.json"), JSON.stringify({ providers: { toolscope: PROVIDER } }));
  const toolchains = Object.entries(TOOLCHAINS)
    .map(([name, path]) => [name, join(real.home, path)] as const)
    .filter(([name, path]) => existsSync(path) && real.env[name.toUpperCase()] === undefined);
  const kept = Object.entries(real.env).filter(([name]) => !OWN_VARIABLE.test(name));
  return {
    ...real,
    home,
    agentDir,
    isClone: true,
    args: ["--approve", "--model", "toolscope/lock"],
    mode: undefined,
    leftOut: [],
    env: {
      ...Object.fromEntries([...toolchains, ...kept]),
      HOME: home,
      USERPROFILE: home,
      PI_CODING_AGENT_DIR: agentDir,
    },
  };
}
