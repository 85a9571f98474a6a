import type { ScopedRules } from "@toolscope/resolver";
import {
  allRules,
  hasRules,
  isDeferrable,
  LOADER,
  type RuleSources,
  ruleJudge,
  type Subject,
  sameJson,
  TOOL_SEARCH,
  turnsOff,
  type Verdict,
  withProfile,
} from "@toolscope/resolver";

/** What the rules and the session's own choices say about each tool. */
export class Policy {
  sources: RuleSources = {};
  /** Switched off for this session. */
  off = new Set<string>();
  /** On demand, and loaded. */
  loaded = new Set<string>();
  /** The chosen profile, with what it has done to the active tools, so that leaving it can take that back. */
  profile?: { name: string; activated: Set<string>; suspended: Set<string>; order?: string[] };
  /** The user has left a profile in this session, so the command line's does not come back. */
  hasLeftProfile = false;
  #judge = ruleJudge({});
  readonly #sourceOf: (name: string) => Omit<Subject, "name"> | undefined;
  readonly #verdicts = new Map<string, Verdict | undefined>();

  constructor(sourceOf: (name: string) => Omit<Subject, "name"> | undefined) {
    this.#sourceOf = sourceOf;
  }

  /** For when a name may have passed to another source. */
  forgetVerdicts(): void {
    this.#verdicts.clear();
  }

  #hasRules(sources: ScopedRules): boolean {
    const [before, now] = [allRules(this.sources), allRules(sources)];
    const isSame = before.length === now.length && now.every((rules, index) => sameJson(rules, before[index]));
    return isSame && this.sources.profile?.name === this.profile?.name;
  }

  /** This policy if it has these rules, or else a copy that has them. */
  withRules(sources: ScopedRules): Policy {
    if (this.#hasRules(sources)) return this;
    const copy = new Policy(this.#sourceOf);
    copy.off = this.off;
    copy.loaded = this.loaded;
    copy.profile = this.profile && { name: this.profile.name, activated: new Set(), suspended: new Set() };
    copy.adoptRules(sources);
    return copy;
  }

  /** Returns whether the rules changed. */
  adoptRules(sources: ScopedRules): boolean {
    if (this.#hasRules(sources)) return false;
    this.sources = withProfile(sources, this.profile?.name);
    this.#judge = ruleJudge(this.sources);
    this.#verdicts.clear();
    return true;
  }

  get isIdle(): boolean {
    return this.off.size === 0 && !this.profile && !allRules(this.sources).some(hasRules);
  }

  verdict(name: string): Verdict | undefined {
    const sourceOf = this.#sourceOf;
    // Only a `source:` entry asks for the source, which takes a listing of all tools.
    const tool = {
      name,
      get source(): string {
        return sourceOf(name)?.source ?? "";
      },
      get carrier(): string | undefined {
        return sourceOf(name)?.carrier;
      },
    };
    if (!this.#verdicts.has(name)) this.#verdicts.set(name, this.#judge(tool));
    return this.#verdicts.get(name);
  }

  /** By a rule, which holds whatever the session chooses. */
  isKeptOff(name: string): boolean {
    const verdict = this.verdict(name);
    return turnsOff(verdict) && verdict?.profile === undefined;
  }

  isOutsideProfile(name: string): boolean {
    const verdict = this.verdict(name);
    return turnsOff(verdict) && verdict?.profile !== undefined;
  }

  isOff(name: string): boolean {
    return this.off.has(name) || turnsOff(this.verdict(name));
  }

  /** For a tool that Pi may not have, and whose source the caller knows. */
  forbids(tool: Subject): boolean {
    const key = this.#judge(tool)?.key;
    return this.off.has(tool.name) || key === "off" || key === "only";
  }

  /**
   * A deferred tool stays active and is only left out of the request. So the loader can never bring back
   * a tool that another extension has deactivated.
   */
  deferred(active: string[], exposureOf: (name: string) => string, codemodeOnly: () => boolean): string[] {
    const wanted = active.filter(
      (name) => this.verdict(name)?.key === "onDemand" && !this.loaded.has(name) && !this.off.has(name),
    );
    if (wanted.length === 0 || !active.includes(LOADER)) return [];
    const scriptsOnly = active.includes("codemode") && !this.isOff("codemode") && codemodeOnly();
    return wanted.filter((name) => isDeferrable(name, exposureOf(name), scriptsOnly));
  }

  /** The active tools that the request leaves out. */
  hidden(active: string[], deferred: string[], searches: boolean): string[] {
    const idleLoader = deferred.length === 0 && active.includes(LOADER) ? [LOADER] : [];
    const replaced = searches && !deferred.includes(TOOL_SEARCH) ? [TOOL_SEARCH] : [];
    return [...active.filter((name) => this.isOff(name)), ...deferred, ...replaced, ...idleLoader];
  }
}
