import { backend, problemOf } from '../../lib/backend';
import type { CheckedRules, Problem, RulesDraft } from '../../lib/protocol';
import { persist } from '../../lib/retry';

/** House rules being edited, with what the server makes of them. */
export class Draft {
  rules: RulesDraft;
  /** The last version that passed. */
  checked = $state.raw<CheckedRules>();
  problem = $state.raw<Problem>();
  /** The first sentence of the summary that the last change altered. */
  news = $state('');

  readonly #players: number;

  constructor(rules: RulesDraft, players: number) {
    this.rules = $state.raw(rules);
    this.#players = players;
  }

  /**
   * The rules as checked, unless they were refused or have changed since. Given `unwanted`, it
   * waits out a bad connection until that fires.
   */
  async check(unwanted?: AbortSignal): Promise<CheckedRules | undefined> {
    const json = this.rules;
    try {
      const ask = (): Promise<CheckedRules> => backend.checkRules(json, this.#players);
      const checked = await (unwanted ? persist(ask, unwanted) : ask());
      if (json !== this.rules) return;
      const before = sentences(this.checked ?? checked);
      this.news = sentences(checked).find((line) => !before.includes(line)) ?? '';
      this.problem = undefined;
      return (this.checked = checked);
    } catch (error) {
      if (json === this.rules) this.problem = problemOf(error);
    }
  }

  /** Takes the rules from a file. A bad file throws, and changes nothing. */
  async upload(file: File): Promise<void> {
    this.rules = (await backend.checkRules(file, this.#players)).rules;
  }
}

function sentences({ summary }: CheckedRules): string[] {
  return summary.flatMap(({ lines }) => lines);
}

/** A refusal is written for someone editing a file. Beside a box, only what is allowed matters. */
export function advice({ allowed, message }: Problem): string {
  return allowed ? `Please use ${allowed}.` : message;
}
