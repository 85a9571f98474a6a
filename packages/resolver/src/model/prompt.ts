// What a running Pi knows of the request beyond its tools. None of it holds the prompt's text.

/** Where Pi found a skill or a prompt template, in the words of its source information. */
export interface CatalogResource {
  name: string;
  path: string;
  source: string;
  scope: string;
  origin: string;
  baseDir?: string;
}

/** A skill that is `by-command` or `left-out` is loaded, but the prompt does not list it. */
export type ContextState = "sent" | "by-command" | "left-out" | "off";

export interface CatalogSkill extends CatalogResource {
  /** The size of its entry in the prompt, whether or not that is sent. */
  tokens: number;
  /** The same, before it was rounded together with the rest of one prompt. */
  ownTokens?: number;
  /** Tells one wording of its description from another. */
  descriptionHash?: string;
  /** It sets `disable-model-invocation`. */
  manual?: boolean;
  /** Pi did not load it. */
  disabled?: boolean;
  /** What Pi did with it where the rules, for this `reason`, expected something else. */
  unexpected?: { reason: string; state: ContextState };
}

/** Text that is no tool's and no skill's. */
export interface PromptBlock {
  kind: "instructions" | "extension" | "pi";
  name: string;
  file?: string;
  /** It goes as a message, before the user's first. */
  isMessage?: boolean;
  /** It introduces the skills, and goes with the last of them. */
  headsSkills?: boolean;
  /** Pi read this file, and none of its lines is in the request. */
  isLost?: boolean;
}

export interface SeenPrompt {
  blocks: (PromptBlock & { tokens: number })[];
  /** False where a custom prompt has no place for the tools' lines. */
  listsTools: boolean;
  /** How far a tool's part of the prompt was from the rules' estimate, in the state that it had. */
  offsets: { name: string; state: string; tokens: number }[];
}

/** A stretch of the request's text, and the tool or the row of the context that it is there for. */
export interface PromptPart {
  text: string;
  tool?: string;
  row?: string;
}

export const skillId = (name: string): string => `skill:${name}`;

export const blockId = ({ kind, name, file, isMessage }: PromptBlock): string =>
  `${isMessage ? "message" : kind}:${file ?? name}`;
