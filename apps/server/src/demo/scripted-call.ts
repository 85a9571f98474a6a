import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "@toolscope/config-files";
import { jsonlReader, type ScriptedCall } from "@toolscope/protocol";
import { getIn, type Json } from "@toolscope/resolver";
import { type Call, factOf } from "@toolscope/resolver/sessions";
import { spawn } from "cross-spawn";
import type { Context } from "../host/context.ts";

/** Runs a real turn of the demo's Pi, with a model that asks `bash` to make a file. */
export async function scriptedCall(
  { pi, env, home, agentDir, timeoutMs }: Context,
  project: string,
): Promise<ScriptedCall> {
  const evidence = join(project, "ran.txt");
  rmSync(evidence, { force: true });
  const [program, ...first] = pi.words;
  const args = [
    "--mode",
    "json",
    "-e",
    join(home, "packages", "scripted-model.js"),
    "--model",
    "script/asks-for-bash",
    "-p",
    "Make ran.txt.",
  ];
  const child = spawn(program, [...first, ...args], {
    cwd: project,
    env: { ...env, PI_OFFLINE: "1", PI_CODING_AGENT_DIR: agentDir },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: timeoutMs,
  });
  const messages: Json[] = [];
  const read = jsonlReader((record) => {
    if (getIn(record as Json, ["type"]) === "message_end") messages.push(getIn(record as Json, ["message"]) ?? null);
  });
  child.stdout?.setEncoding("utf8").on("data", read);
  await once(child, "close");

  const facts = messages.map((message) => factOf({ type: "message", message }));
  const index = facts.findIndex((fact) => fact?.kind === "calls");
  const [call]: Call[] = facts.flatMap((fact) => (fact?.kind === "calls" ? fact.calls : []));
  const content = getIn(messages[index], ["content"]);
  if (!call || !Array.isArray(content)) throw new Refusal("Pi did not finish the scripted turn.");
  return {
    declared: facts.flatMap((fact) => (fact?.kind === "tools" ? fact.added : [])),
    result: String(getIn(content[0], ["text"])),
    isError: call.outcome !== "ok",
    ran: existsSync(evidence),
  };
}
