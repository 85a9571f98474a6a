// Follows a branch's facts to the tools of its next request.

import { BUILTIN_TOOLS } from "../model/catalog.ts";
import type { Fact } from "./fact.ts";
import type { RecordedTools } from "./session-tools.ts";

export class Recorder {
  readonly #active = new Set<string>();
  readonly #searched = new Set<string>();
  #scripted = new Set<string>();
  #companion?: Extract<Fact, { kind: "companion" }>;
  #wasLimited = false;

  take(fact: Fact): void {
    if (fact.kind === "tools") {
      for (const name of fact.removed) this.#active.delete(name);
      for (const name of fact.added) this.#active.add(name);
      if (fact.scripted) this.#scripted = new Set(fact.scripted);
      this.#wasLimited ||= fact.removed.some((name) => !this.#active.has(name));
    } else if (fact.kind === "companion") {
      this.#companion = fact;
      this.#wasLimited = true;
    } else if (fact.kind === "calls") for (const name of fact.loaded ?? []) this.#searched.add(name);
  }

  /** In its "only" mode, `codemode` declares every active direct tool in the prompt, and Pi leaves those out of the request. */
  #leftToScripts(): Set<string> {
    const isDeclared = (name: string): boolean => this.#active.has(name) && !this.#scripted.has(name);
    if (!this.#active.has("codemode") || BUILTIN_TOOLS.some(isDeclared)) return new Set();
    return this.#active.intersection(this.#scripted).difference(this.#searched);
  }

  get profile(): string | undefined {
    return this.#companion?.profile;
  }

  declared(): Set<string> {
    return this.#active.difference(new Set(this.#companion?.hidden)).difference(this.#leftToScripts());
  }

  recorded(): RecordedTools {
    return {
      active: [...this.#active],
      loaded: [...this.#searched.union(new Set(this.#companion?.loaded))],
      switchedOff: this.#companion?.off ?? [],
      scriptsOnly: this.#leftToScripts().size > 0,
      wasLimited: this.#wasLimited,
    };
  }
}
