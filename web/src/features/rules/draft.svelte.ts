import { backend, problemOf } from '../../lib/backend';
import type { CheckedRules, Problem, RulesDraft } from '../../lib/protocol';
import { persist } from '../../lib/retry';
import { money } from '../../lib/words';
import { headCount, type Evening } from './evening.svelte';
import { leftOver } from './prize-drafts';
import { same } from './saved';
import { inFull } from './usual';

/** The largest party. Beyond it, the sums are worked for this many. */
const MOST_PLAYERS = 1000;

/** House rules being edited, with what the server makes of them. */
export class Draft {
  rules: RulesDraft;
  /** The last version that passed. */
  checked = $state.raw<CheckedRules>();
  problem = $state.raw<Problem>();
  /** The first sentence of the summary that the last change altered. */
  news = $state('');

  readonly #listed: number;
  readonly #evening: Evening;

  constructor(rules: RulesDraft, listed: number, evening: Evening) {
    this.rules = $state.raw(rules);
    this.#listed = listed;
    this.#evening = evening;
  }

  /** The head count as she has it, which may be more or fewer than can play. */
  get asked(): number {
    return headCount(this.#evening, this.#listed);
  }

  /** The head count that the sums are worked for. */
  get players(): number {
    return Math.min(Math.max(this.asked, 2), MOST_PLAYERS);
  }

  planFor(players: number): void {
    this.#evening.players = players;
  }

  /**
   * The rules as checked, unless they were refused or have changed since. Given `unwanted`, it
   * waits out a bad connection until that fires.
   */
  async check(unwanted?: AbortSignal): Promise<CheckedRules | undefined> {
    const { rules: json, players } = this;
    try {
      const ask = (): Promise<CheckedRules> => backend.checkRules(inFull(json), players);
      const checked = await (unwanted ? persist(ask, unwanted) : ask());
      if (json !== this.rules) return;
      const before = sentences(this.checked ?? checked);
      const news = sentences(checked).find((line) => !before.includes(line)) ?? '';
      this.news = same(checked.purse, this.checked?.purse) ? news : withBalance(news, checked);
      this.problem = undefined;
      return (this.checked = checked);
    } catch (error) {
      if (json === this.rules) this.problem = problemOf(error);
    }
  }

  /** Takes the rules from a file. A bad file throws, and changes nothing. */
  async upload(file: File): Promise<void> {
    this.rules = (await backend.checkRules(file, this.players)).rules;
  }
}

/** The sums are below the last prize, out of sight of the one that she is editing. */
function withBalance(news: string, checked: CheckedRules): string {
  if (!news || !checked.purse?.total) return news;
  const left = leftOver(checked);
  const sum = money(Math.abs(left), checked.rules.currency);
  if (left < 0) return `The prizes come to ${sum} more than the pot can pay.`;
  return left ? `${news} ${sum} is left over.` : news;
}

function sentences({ summary }: CheckedRules): string[] {
  return summary.flatMap(({ lines }) => lines);
}

/** A refusal is written for someone editing a file. Beside a box, only what is allowed matters. */
export function advice({ allowed, message }: Problem): string {
  return allowed ? `Please use ${allowed}.` : message;
}
