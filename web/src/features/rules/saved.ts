import type { Rules, RulesDraft } from '../../lib/protocol';
import { fields, stored } from '../../lib/storage';
import { inFull } from './usual';

/** The house rules last saved on this device. The server checks them whenever they are sent. */
export const savedRules = stored('house-rules', (found) =>
  Object.keys(fields(found)).length > 0 ? (found as RulesDraft) : undefined,
);

/** Keeps a party's stake for the next one, and leaves the other saved rules as they are. */
export function rememberStake(rules: RulesDraft): void {
  const { stake, currency } = rules;
  const saved = savedRules.read() ?? rules;
  // Rules that keep back more than is paid in would be refused at her next party.
  const kept = Number(saved.keep_each) > Number(stake) ? { keep_each: stake } : {};
  savedRules.write({ ...saved, ...kept, stake, currency });
}

/** What was changed in the editor and not yet used or canceled. */
interface Unfinished {
  party: string;
  changes: RulesDraft;
  /** Whether she chose to save them as her house rules. */
  keep: boolean;
  /** The editor is on screen, so a reload comes back to it. */
  open: boolean;
}

export const unfinished = stored('unfinished-rules', (found): Partial<Unfinished> => {
  const { party, changes, keep, open } = fields(found);
  if (typeof party !== 'string') return {};
  return { party, changes: fields(changes), keep: keep === true, open: open === true };
});

export function wasEditing(party: string): boolean {
  const left = unfinished.read();
  return left.party === party && left.open === true;
}

/** Whether two values are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object')
    return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => same(fields(a)[key], fields(b)[key]));
}

/** The keys of `rules` that are not as in `before`. */
export function changesFrom(before: Rules, rules: RulesDraft): RulesDraft {
  return Object.fromEntries(
    Object.entries(inFull(rules)).filter(([key, it]) => !same(it, fields(inFull(before))[key])),
  );
}

/** A group's stake and fund, how it pays out and its words are its own, whichever way it plays. */
export function habitsOf(rules: RulesDraft): RulesDraft {
  const { stake = 0, currency = 'USD', ...rest } = inFull(rules);
  const { keep_each, kept_for, round_to, tied_places, words } = rest;
  return { stake, currency, keep_each, kept_for, round_to, tied_places, words };
}

export function sameGame(a: RulesDraft, b: RulesDraft): boolean {
  return same({ ...inFull(a), ...habitsOf(b) }, { ...inFull(b), ...habitsOf(b) });
}
