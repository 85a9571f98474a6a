// The request beyond its tools, as rows.

import { extensionLabel } from "../model/catalog.ts";
import { pathWithin } from "../model/paths.ts";
import type { ContextState, PromptBlock } from "../model/prompt.ts";
import { blockId, skillId } from "../model/prompt.ts";
import { whyNotLoaded } from "./loading.ts";
import type { PiStart, Step } from "./pi-start.ts";
import { stepOf } from "./pi-start.ts";
import { skillSource, skillVerdicts } from "./skills.ts";

export interface ContextRow {
  id: string;
  kind: "skill" | PromptBlock["kind"];
  name: string;
  source: string;
  file?: string;
  state: ContextState;
  /** What it adds to the request now, and what it does when it is sent. */
  tokens: number;
  size: number;
  step: Step;
  isMessage?: boolean;
}

type Cause = Pick<ContextRow, "source" | "step">;

/** Whether Pi found it as `AGENTS.md` or the like, which is what `--no-context-files` leaves out. */
export const isContextFile = ({ kind, file }: PromptBlock): boolean =>
  kind === "instructions" && /(^|[\\/])(AGENTS|CLAUDE)(\.\w+)?\.md$/i.test(file ?? "");

function instructionsCause({ setup, trust, flags }: PiStart, block: PromptBlock): Cause {
  const { file } = block;
  if (!file) return { source: "flags", step: stepOf("flags", "on", "A flag gives Pi this text.") };
  const source = pathWithin(setup.agentDir, file) === undefined ? "project" : "user";
  if (flags.noContextFiles && isContextFile(block))
    return { source, step: stepOf("flags", "off", "`--no-context-files` leaves it out.") };
  if (block.isLost)
    return {
      source,
      step: stepOf(
        "runtime",
        "none",
        "An extension rewrote this text or took it out. What it sends in its place counts for that extension.",
      ),
    };
  return !trust.trusted && pathWithin(`${setup.project}/.pi`, file)
    ? { source, step: stepOf(source, "off", `It belongs to the project, and ${trust.reason}.`) }
    : { source, step: stepOf(source, "on", "Pi sends this file with every request. Toolscope never edits it.") };
}

function causeOfBlock(run: PiStart, block: PromptBlock, hasSkills: boolean): Cause {
  if (block.kind === "instructions") return instructionsCause(run, block);
  if (block.kind === "pi") {
    const isGone = block.headsSkills && !hasSkills;
    const text = block.headsSkills ? "Pi writes this while the prompt lists any skill." : "Pi writes this itself.";
    return { source: "builtin", step: stepOf("defaults", isGone ? "off" : "on", text) };
  }
  const extension = run.catalog.extensions.find(({ path }) => path === block.file);
  const source = extension ? extensionLabel(extension) : "unknown";
  const place = block.isMessage ? "as a message, before your first" : "to the system prompt";
  const adds = stepOf("runtime", "on", `${extension ? `\`${source}\`` : "An extension"} adds this ${place}.`);
  return { source, step: (extension && whyNotLoaded(run, extension)) ?? adds };
}

const KINDS: ContextRow["kind"][] = ["instructions", "skill", "extension", "pi"];

export function contextOf(run: PiStart): ContextRow[] {
  const skills = skillVerdicts(run).map(({ skill, state, step }): ContextRow => {
    const { name, path: file, tokens: size } = skill;
    const source = skillSource(run, skill);
    return {
      id: skillId(name),
      kind: "skill",
      name,
      source,
      file,
      state,
      tokens: state === "sent" ? size : 0,
      size,
      step,
    };
  });
  const hasSkills = skills.some(({ state }) => state === "sent");
  const blocks = (run.catalog.prompt?.blocks ?? []).map((block): ContextRow => {
    const { kind, name, file, isMessage, tokens: size } = block;
    const cause = causeOfBlock(run, block, hasSkills);
    const isSent = cause.step.effect === "on";
    return {
      id: blockId(block),
      kind,
      name,
      file,
      isMessage,
      ...cause,
      state: isSent ? "sent" : cause.step.effect === "none" ? "left-out" : "off",
      tokens: isSent ? size : 0,
      size,
    };
  });
  return [...skills, ...blocks].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

export const tokensIn = (rows: { tokens: number }[]): number => rows.reduce((sum, { tokens }) => sum + tokens, 0);
