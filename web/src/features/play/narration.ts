import type { Roll, ScoredRoll, TableView, View } from '../../lib/protocol';
import { capitalized, count, familiar, list, roundName, tableName } from '../../lib/words';

export function lastRoll(table: TableView | null): Roll | undefined {
  return table?.recent[table.recent.length - 1];
}

export function mayRoll({ party, room, table, me }: View): boolean {
  if (room.phase !== 'playing' || room.paused || me.guest === null) return false;
  const holder = table?.seats[table.holder ?? -1];
  return party.kind === 'together' ? holder?.kind === 'person' : table?.roller === me.guest;
}

export function mySide({ table, me }: View): number | undefined {
  return me.seat === null ? undefined : table?.seats[me.seat]?.side;
}

/** Whether the viewer won at her table, once it is decided. */
export function wonRound(view: View): boolean | undefined {
  const side = mySide(view);
  const stage = view.table?.stage;
  return stage?.type === 'won' && side !== undefined ? stage.side === side : undefined;
}

/** "You", or a name. */
export function seatName({ table, me }: View, seat: number): string {
  const names = table?.seats.map(({ name }) => name) ?? [];
  return seat === me.seat ? 'You' : familiar(names[seat] ?? '', names);
}

/** Who plays for a side, the viewer first. */
export function sideNames(view: View, side: number): string[] {
  return (view.table?.seats ?? [])
    .flatMap((seat, i) => (seat.side === side ? [i] : []))
    .sort((a, b) => Number(b === view.me.seat) - Number(a === view.me.seat))
    .map((seat) => seatName(view, seat));
}

/** All that a glance at the screen gives as a round begins, for someone who listens instead. */
export function introduction(view: View): string {
  const { room, table } = view;
  const side = mySide(view);
  const partners = side === undefined ? [] : sideNames(view, side).slice(1);
  const lines = [
    `This is ${roundName(room, room.round).toLowerCase()}.`,
    table && room.tables > 1 && `${tableName(table.table)}.`,
    partners.length > 0 && `Your partner is ${list(partners)}.`,
  ];
  return lines.filter(Boolean).join(' ');
}

/** "21 to 14": one side's score against the best of the others. */
export function scoreLine({ scores }: TableView, side: number): string {
  return `${scores[side]} to ${Math.max(...scores.filter((_, i) => i !== side))}`;
}

/** Which dice scored. */
export function hits({ dice, score, points }: ScoredRoll, target: number | null): boolean[] {
  return dice.map((face) => points > 0 && (score === 'triple' || face === target));
}

/** What a roll scored: "Two 3s: 2 points." */
export function rollLine(view: View, roll: Roll): string {
  const { target } = view.room;
  const { words } = view.party;
  const points = count(roll.points, 'point');
  const mine = roll.seat === view.me.seat;
  const plain = (dice: string): string => {
    const scored = roll.points ? `${dice}${mine ? ':' : ','} ${points}.` : `${dice}.`;
    return mine ? scored : `${seatName(view, roll.seat)}: ${scored.toLowerCase()}`;
  };
  const whose = mine ? '' : ` for ${seatName(view, roll.seat)}`;
  return {
    miss: plain(`No ${target}s`),
    one: plain(`One ${target}`),
    two: plain(`Two ${target}s`),
    triple: `${capitalized(words.triple)}${whose}! ${points}.`,
    wipeout: `${capitalized(words.wipeout)}${whose}! Back to 0.`,
    bunco: `Bunco${whose}! ${points}.`,
  }[roll.score];
}

/** What happens next: "Roll again!" */
export function nextLine(view: View, roll: Roll | undefined): string {
  const { table, room, me } = view;
  if (!table) return '';
  if (me.call_by !== null) return 'Quick, tap the gold button!';
  if (table.stage.type === 'won') {
    const { side } = table.stage;
    const names = sideNames(view, side);
    const verb = names.length > 1 || side === mySide(view) ? 'win' : 'wins';
    return `${list(names)} ${verb} the round, ${scoreLine(table, side)}.`;
  }
  if (room.paused) return 'Time for a break.';
  if (table.holder === null) return '';
  const again = roll?.again && roll.seat === table.holder;
  if (table.holder === me.seat) return again ? 'Roll again!' : 'Your turn!';
  if (mayRoll(view) && me.seat !== null)
    return again ? 'Roll again for the ghost!' : 'Your turn, for the ghost!';
  const name = seatName(view, table.holder);
  const end = mayRoll(view) ? '!' : '.';
  return again ? `${name} rolls again${end}` : `${name}’s turn${end}`;
}

/** Two sides racing to a goal: the only kind of table whose chances are solved. */
export function isDuel(table: TableView | null): boolean {
  return table !== null && table.races && table.scores.length === 2;
}
