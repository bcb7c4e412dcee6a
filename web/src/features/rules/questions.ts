// Each house rule as a question in plain words. What is allowed is for the server to say.
import type { Points, Rules, RulesDraft, Words } from '../../lib/protocol';
import { fields } from '../../lib/storage';
import { capitalized, one } from '../../lib/words';
import { inFull } from './usual';

/** As in a rules file; `points.one` is inside `points`. */
type Key = keyof Rules | `points.${keyof Points}` | `words.${keyof Words}`;

export type Option = readonly [value: string | number, label: string, hint?: string];

export type Question = {
  key: Key;
  label: string;
  hint?: string;
  /** Asked only when it matters. */
  when?: (rules: RulesDraft) => boolean;
} & (
  | {
      input:
        | 'number'
        | 'money'
        | 'text'
        | 'words'
        | 'switch'
        | 'targets'
        | 'ranking'
        | 'prizes'
        | 'snatch';
    }
  | { input: 'choice' | 'select'; options: Option[] }
);

const partners = (rules: RulesDraft): boolean => rules.teams !== 'never';
const moving = (rules: RulesDraft): boolean => rules.movement !== 'stay';

export const COMMON: Question[] = [
  { key: 'sets', input: 'number', label: 'Sets to play' },
  { key: 'goal', input: 'number', label: 'Points to win a round' },
  { key: 'stake', input: 'money', label: 'Each person chips in', hint: 'We only do the math' },
  {
    key: 'round_ends',
    input: 'choice',
    label: 'A round ends when',
    options: [
      ['head_table', 'The head table has a winner'],
      ['any_table', 'Any table has a winner'],
      ['each_table', 'Every table has a winner'],
      ['timer', 'A timer runs out'],
    ],
  },
  {
    key: 'round_seconds',
    input: 'number',
    label: 'Seconds in a round',
    when: (rules) => rules.round_ends === 'timer',
  },
];

const PRIZES: Question[] = [
  { key: 'prizes', input: 'prizes', label: 'Prizes' },
  { key: 'currency', input: 'text', label: 'Currency', hint: 'Such as USD, CAD, EUR or GBP' },
  {
    key: 'round_to',
    input: 'money',
    label: 'Round prizes to',
    hint: '1 is whole dollars. 0 pays to the cent.',
  },
  {
    key: 'keep_each',
    input: 'money',
    label: 'Set aside from each person',
    hint: 'For supplies or charity',
  },
  {
    key: 'keep_percent',
    input: 'number',
    label: 'Percent of the pot set aside',
    hint: 'Such as 50 for a fundraiser',
  },
  {
    key: 'kept_for',
    input: 'words',
    label: 'What that money is for',
    hint: 'Such as Christmas fund',
    when: (rules) => Boolean(rules.keep_each || rules.keep_percent || rules.kept_for),
  },
  { key: 'one_prize_each', input: 'switch', label: 'Only one prize each' },
  {
    key: 'prize_ties',
    input: 'choice',
    label: 'When people tie for a prize',
    options: [
      ['ranking', 'Whoever placed higher wins'],
      ['split', 'They share it'],
      ['roll_off', 'They roll off'],
    ],
  },
  {
    key: 'tied_places',
    input: 'choice',
    label: 'When two share first place, the second-place money',
    when: (rules) => rules.prize_ties !== 'roll_off',
    options: [
      ['pool', 'Is shared by those two as well'],
      ['pass_down', 'Goes to whoever is next'],
    ],
  },
  { key: 'ranking', input: 'ranking', label: 'Order of the standings' },
];

const scoring = ({ triple }: Words): Question[] => [
  { key: 'points.one', input: 'number', label: 'Points for one die on the target' },
  { key: 'points.two', input: 'number', label: 'Points for two dice on the target' },
  { key: 'points.bunco', input: 'number', label: 'Points for a Bunco' },
  {
    key: 'points.low_triple',
    input: 'number',
    label: `Points for a low ${triple}`,
    hint: 'Three alike, below the target',
  },
  {
    key: 'points.high_triple',
    input: 'number',
    label: `Points for a high ${triple}`,
    hint: 'Three alike, above the target',
  },
  { key: 'triple_ends_turn', input: 'switch', label: `${capitalized(one(triple))} ends your turn` },
  {
    key: 'wipeout',
    input: 'choice',
    label: 'Three 1s, when not rolling for 1s',
    options: [
      ['off', `Are ${one(triple)} like any other`],
      ['zero', 'Wipe out your score'],
      ['zero_and_pass', 'Wipe out your score and end your turn'],
    ],
  },
];

const buncos = ({ triple, traveler, wipeout }: Words): Question[] => [
  { key: 'bunco_rings', input: 'switch', label: 'A Bunco at any table rings the bell' },
  { key: 'bunco_wins', input: 'switch', label: 'A Bunco wins its table on the spot' },
  {
    key: 'must_call',
    input: 'switch',
    label: 'You must call “Bunco!”',
    hint: 'Or it is not marked on your card',
  },
  {
    key: 'traveler',
    input: 'select',
    label: `The ${traveler} goes to whoever rolls`,
    options: [
      ['bunco', 'A Bunco'],
      ['triple', capitalized(one(triple))],
      ['wipeout', capitalized(one(wipeout))],
      ...[1, 2, 3, 4, 5, 6].map((face): Option => [face, `Three ${face}s`]),
      ['off', `We have no ${traveler}`],
    ],
  },
  { key: 'snatch', input: 'snatch', label: 'Grabbing real dice after a Bunco' },
];

const WORDS: Question[] = [
  {
    key: 'words.triple',
    input: 'words',
    label: 'Our word for a Baby Bunco',
    hint: 'Such as Funco',
  },
  {
    key: 'words.traveler',
    input: 'words',
    label: 'Our word for the fuzzy die',
    hint: 'Such as boa',
  },
  {
    key: 'words.wipeout',
    input: 'words',
    label: 'Our word for a wipeout',
    hint: 'Such as snake eyes',
    when: (rules) => rules.wipeout !== 'off',
  },
];

const ROUNDS: Question[] = [
  { key: 'targets', input: 'targets', label: 'The target in each round of a set' },
  {
    key: 'at_bell',
    input: 'choice',
    label: 'When the bell rings',
    options: [
      ['stop', 'Everyone stops at once'],
      ['finish_turn', 'The roller finishes the turn'],
      ['everyone_rolls', 'Keep playing until everyone has had a turn'],
    ],
  },
  {
    key: 'tie',
    input: 'choice',
    label: 'When a table is tied',
    options: [
      ['circuit', 'Everyone takes one more turn'],
      ['sudden_death', 'The first to score wins'],
    ],
  },
];

const TABLES: Question[] = [
  {
    key: 'teams',
    input: 'choice',
    label: 'Play with partners',
    options: [
      ['auto', 'With two tables or more'],
      ['always', 'Always'],
      ['never', 'Never'],
    ],
  },
  { key: 'table_size', input: 'number', label: 'Seats at a table', when: (it) => !partners(it) },
  {
    key: 'short_tables',
    input: 'choice',
    label: 'When a table is not full',
    when: partners,
    options: [
      ['ghosts', 'Ghosts fill the empty seats'],
      ['individual', 'That table plays without partners'],
    ],
  },
  {
    key: 'small_goal',
    input: 'number',
    label: 'Points to win at a small table',
    when: (rules) => partners(rules) && rules.short_tables === 'individual',
  },
  {
    key: 'ghost_credit',
    input: 'choice',
    label: 'A ghost’s Buncos count for',
    when: (rules) => partners(rules) && rules.short_tables === 'ghosts',
    options: [
      ['partner', 'Its partner'],
      ['nobody', 'Nobody'],
    ],
  },
  {
    key: 'movement',
    input: 'choice',
    label: 'Who changes tables',
    options: [
      ['winners_up', 'Winners move up', 'Losers at the head table go to the last'],
      ['ladder', 'A ladder', 'Winners go up one table, losers down one'],
      ['losers_move', 'Losers move on', 'Winners stay where they are'],
      ['winners_move', 'Winners move on', 'Even from the head table'],
      ['mix', 'Everyone mixes', 'So you’re partners with everybody'],
      ['stay', 'Nobody moves', 'Only partners change'],
    ],
  },
  { key: 'move_every', input: 'number', label: 'Rounds between moves', when: moving },
  {
    key: 'pod_tables',
    input: 'number',
    label: 'Tables in a pod',
    hint: 'People move only within their pod. 0 is the whole room.',
    when: moving,
  },
];

export const groups = (words: Words): [title: string, questions: Question[]][] => [
  ['Prizes and winning', PRIZES],
  ['Scoring', scoring(words)],
  [`Buncos and the ${words.traveler}`, buncos(words)],
  ['Rounds and the bell', ROUNDS],
  ['Tables and partners', TABLES],
  ['Our own words', WORDS],
];

export function answerTo(rules: RulesDraft, key: Key): unknown {
  const [outer = '', inner] = key.split('.');
  const value = fields(inFull(rules))[outer];
  return inner ? fields(value)[inner] : value;
}

export function withAnswer(rules: RulesDraft, key: Key, value: unknown): RulesDraft {
  const [outer = '', inner] = key.split('.');
  const answer = inner ? { ...fields(fields(rules)[outer]), [inner]: value } : value;
  const changed = { ...rules, [outer]: answer };
  // Partners sit four to a table, and are not asked.
  return partners(changed) ? { ...changed, table_size: 4 } : changed;
}

/** Whether an error about `key`, such as `prizes.share`, belongs to this question. */
export function concerns(question: Question, key: string | undefined): boolean {
  return `${key}.`.startsWith(`${question.key}.`);
}
