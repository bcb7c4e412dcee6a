/** Makes a night's dice again, and compares them with its record and with what this screen saw. */
import type { SeenRolls } from '../../lib/seen-dice.svelte';
import { tableName } from '../../lib/words';
import { commitmentOf, SeededDice, type Proof, type Stream } from './seeded-dice';

interface Thrown {
  player: number;
  dice: number[];
}

interface RollOff {
  players: number[];
  rolls: Thrown[];
}

interface FinalTable {
  rolls?: number[][];
}

/** The parts of `record.json` that luck decides. */
export interface NightRecord {
  dice?: Proof;
  players: { name: string }[];
  rounds: { tables: unknown[]; rolls?: (Thrown & { table: number })[] }[];
  final?: { tables: FinalTable[]; last_table?: FinalTable };
  first_place?: RollOff;
  prizes: Award[];
}

interface Award {
  for: string;
  winners: { player: number }[];
  tied?: number[];
  roll_off?: RollOff;
  named_by_host?: boolean;
}

/** How many things were compared, and a sentence about the first that differed. */
export interface Comparison {
  count: number;
  fault?: string;
}

export interface Audit {
  proof: Proof;
  /** The seed is the one that the record's commitment stands for. */
  sealed: boolean;
  rolls: Comparison;
  screen: Comparison;
  prizes: Comparison;
  /** Luck decided a prize after one that the host named. Checking that takes the rules. */
  uncheckedPrizes: boolean;
}

const mismatch = (what: string, shown: unknown, due: string): string =>
  `${what} was ${String(shown)}, but should have been ${due}.`;

function compareRolls({ rounds, players, final }: NightRecord, seeded: SeededDice): Comparison {
  let count = 0;
  for (const [round, { rolls = [], tables }] of rounds.entries()) {
    const turns = new Map<number, number>();
    for (const { table, player, dice } of rolls) {
      const turn = turns.get(table) ?? 0;
      turns.set(table, turn + 1);
      count += 1;
      const due = seeded.roll(`${round} ${table} ${turn}`);
      if (dice.join('-') === due) continue;
      const where = tables.length > 1 ? `${tableName(table).toLowerCase()}, ` : '';
      const what = `Round ${round + 1}, ${where}roll ${turn + 1} (${players[player]?.name})`;
      return { count, fault: mismatch(what, dice.join('-'), due) };
    }
  }
  for (const [table, played] of [...(final?.tables ?? []), final?.last_table].entries()) {
    for (const [turn, dice] of (played?.rolls ?? []).entries()) {
      count += 1;
      const due = seeded.roll(`${table} ${turn}`, 'final');
      const what = `The final, table ${table + 1}, roll ${turn + 1}`;
      if (dice.join('-') !== due) return { count, fault: mismatch(what, dice.join('-'), due) };
    }
  }
  return { count };
}

function compareScreen(seen: SeenRolls['rolls'], seeded: SeededDice): Comparison {
  const rolls = Object.entries(seen);
  const [place, shown] = rolls.find(([place, shown]) => seeded.roll(place) !== shown) ?? [];
  if (place === undefined) return { count: rolls.length };
  const [round, , turn] = place.split(' ').map((index) => Number(index) + 1);
  const what = `On this screen, round ${round}, roll ${turn}`;
  return { count: rolls.length, fault: mismatch(what, shown, seeded.roll(place)) };
}

function rollOffFault(name: string, { players, rolls }: RollOff, luck: Stream): string | undefined {
  const order = luck.shuffled([...players].sort((a, b) => a - b));
  if (order.join() !== players.join()) return `The roll-off for ${name} was in the wrong order.`;
  for (const [turn, { dice }] of rolls.entries()) {
    const [shown, due] = [dice.join('-'), luck.roll()];
    if (shown !== due) return mismatch(`Roll ${turn + 1} of the roll-off for ${name}`, shown, due);
  }
}

function comparePrizes({ first_place, prizes, players }: NightRecord, luck: Stream): Comparison {
  const faults = first_place ? [rollOffFault('first place', first_place, luck)] : [];
  for (const [i, { for: kind, winners, tied = [], roll_off }] of prizes.entries()) {
    const name = `prize ${i + 1}`;
    if (roll_off) {
      faults.push(rollOffFault(name, roll_off, luck));
    } else if (kind === 'draw' && tied.length > 1) {
      const due = tied[luck.pick(tied.length)] ?? 0;
      const fair = winners.length === 1 && winners[0]?.player === due;
      faults.push(
        fair ? undefined : `The drawing for ${name} should have gone to ${players[due]?.name}.`,
      );
    }
  }
  return { count: faults.length, fault: faults.find(Boolean) };
}

/** Throws if the record is not in the shape of one. */
export function audit(record: NightRecord, proof: Proof, seen: SeenRolls['rolls']): Audit {
  const seeded = new SeededDice(proof);
  const named = record.prizes.findIndex((prize) => prize.named_by_host);
  const checkable = named < 0 ? record.prizes.length : named;
  return {
    proof,
    sealed: commitmentOf(proof.seed) === proof.commitment,
    rolls: compareRolls(record, seeded),
    screen: compareScreen(seen, seeded),
    prizes: comparePrizes(
      { ...record, prizes: record.prizes.slice(0, checkable) },
      seeded.prizes(),
    ),
    uncheckedPrizes: record.prizes
      .slice(checkable)
      .some((prize) => prize.roll_off ?? (prize.for === 'draw' && prize.tied?.length)),
  };
}
