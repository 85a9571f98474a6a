import type { ShownRequest } from "@toolscope/protocol";
import { type Answer, AS_SAVED, closestAnswer, exactAnswer, type Snapshot } from "@toolscope/resolver";

const MOST_ANSWERS = 10;

/** Every answer that Pi has given for one project and that may still serve. */
export class AnswerCache {
  /** Oldest first, and a new list after each change. */
  answers: Answer[] = [];
  readonly #requests = new WeakMap<Answer, ShownRequest>();

  /**
   * The saved files' last answer with a catalog always stays, to preview from. Answers about earlier files
   * stay until that one is about the present files.
   */
  add(snapshot: Snapshot, answer: Answer, request: ShownRequest | undefined): void {
    if (request) this.#requests.set(answer, request);
    const replaced = exactAnswer(snapshot, answer.scenario, this.answers);
    const all = [...this.answers, answer];
    const base = closestAnswer(snapshot, AS_SAVED, all);
    const saved = exactAnswer(snapshot, AS_SAVED, all);
    const isUseful = (one: Answer): boolean =>
      one !== replaced && (one.fingerprint === snapshot.fingerprint || base?.fingerprint !== snapshot.fingerprint);
    const newest = all.filter(isUseful).slice(-MOST_ANSWERS);
    this.answers = all.filter((one) => one === base || one === saved || newest.includes(one));
  }

  /** The declarations and the prompt, which go only to the view that shows them. */
  requestOf(id: string): ShownRequest | undefined {
    const answer = this.answers.find((one) => one.id === id);
    return answer && this.#requests.get(answer);
  }
}
