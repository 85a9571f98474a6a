import { compose } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import { withSeenState } from "../layers/skills.ts";
import type { Catalog } from "../model/catalog.ts";
import { estimateTokens, tokensOfLength } from "../model/catalog.ts";
import type { PromptBlock, PromptPart, SeenPrompt } from "../model/prompt.ts";
import { blockId, skillId } from "../model/prompt.ts";
import type { OwnedText, Owner, PromptOrigins } from "./split-prompt.ts";
import { PI_TEXT, splitMessages, splitPrompt } from "./split-prompt.ts";

export interface SentText {
  systemPrompt: string;
  /** The text that extensions put before the user's first words. */
  messages: string;
}

export interface ReconciledPrompt {
  catalog: Catalog;
  parts: Record<keyof SentText, PromptPart[]>;
}

const keyOf = (owner: Owner): string =>
  "tool" in owner ? `tool:${owner.tool}` : "skill" in owner ? skillId(owner.skill) : blockId(owner);

/** Rounds each share so that together they are the estimate of the whole text. */
function sharesOf(parts: OwnedText[]): Map<string, { owner: Owner; tokens: number }> {
  let [length, given] = [0, 0];
  const shares = [...Map.groupBy(parts, ({ owner }) => keyOf(owner))].map(([key, own]) => {
    length += own.reduce((sum, { text }) => sum + text.length, 0);
    const tokens = tokensOfLength(length) - given;
    given += tokens;
    return [key, { owner: own[0]?.owner ?? PI_TEXT, tokens }] as const;
  });
  return new Map(shares);
}

/** With the catalog that this returns, the same input's rows and tools add up to the text that was sent. */
export function reconcileWithPrompt(input: Input, sent: SentText, origins: PromptOrigins): ReconciledPrompt {
  const seen: SeenPrompt = {
    blocks: [],
    offsets: [],
    listsTools: /^(<tools>|Available tools:)$/m.test(sent.systemPrompt),
  };
  const expected = compose({ ...input, catalog: { ...input.catalog, prompt: seen } });
  const prompt = splitPrompt(sent.systemPrompt, expected, origins);
  const messages = splitMessages(sent.messages, input.catalog, origins);
  const shares = new Map([...sharesOf(prompt), ...sharesOf(messages)]);

  const offsets = [...expected.tools.values()].flatMap(({ name, state, promptTokens }) => {
    const tokens = (shares.get(keyOf({ tool: name }))?.tokens ?? 0) - promptTokens;
    return tokens === 0 ? [] : [{ name, state, tokens }];
  });
  const blocks = [...shares.values()].flatMap(({ owner, tokens }) => ("kind" in owner ? [{ ...owner, tokens }] : []));
  for (const { name, file, content } of origins.instructions) {
    const block: PromptBlock = { kind: "instructions", name, file };
    if (content.trim() && !shares.has(blockId(block)))
      blocks.push({ ...block, isLost: true, tokens: estimateTokens(content) });
  }
  const loaded = new Set<string>();
  const skills = input.catalog.skills?.map((skill) => {
    const share = shares.get(keyOf({ skill: skill.path }));
    // One that a namesake keeps out says nothing about the rules.
    if (loaded.has(skill.name)) return skill;
    if (!skill.disabled) loaded.add(skill.name);
    const unsent = skill.disabled ? "off" : skill.manual ? "by-command" : "left-out";
    const sizes = { tokens: share?.tokens ?? skill.tokens, ownTokens: skill.ownTokens ?? skill.tokens };
    return withSeenState(expected.run, { ...skill, ...sizes }, share ? "sent" : unsent);
  });

  const names = new Map(skills?.map(({ path, name }) => [path, name]));
  const partOf = ({ text, owner }: OwnedText): PromptPart => {
    if ("tool" in owner) return { text, tool: owner.tool };
    return { text, row: "skill" in owner ? skillId(names.get(owner.skill) ?? "") : blockId(owner) };
  };
  return {
    catalog: { ...input.catalog, skills, prompt: { ...seen, blocks, offsets } },
    parts: { systemPrompt: prompt.map(partOf), messages: messages.map(partOf) },
  };
}
