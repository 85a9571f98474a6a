import { isSameSecret, newSecret } from "./guard.ts";

/** Long enough for the first start of a sandboxed browser. */
const LASTS_MS = 120_000;

/** Stands in for the secret on the browser's command line. It works once, and briefly. */
export class LaunchCode {
  #issued?: { code: string; until: number };

  issue(): string {
    this.#issued = { code: newSecret(), until: Date.now() + LASTS_MS };
    return this.#issued.code;
  }

  accepts(given: string): boolean {
    return this.#issued !== undefined && Date.now() < this.#issued.until && isSameSecret(given, this.#issued.code);
  }

  redeem(given: string): boolean {
    if (!this.accepts(given)) return false;
    this.#issued = undefined;
    return true;
  }
}
