import type { Connection } from './connection.svelte';
import { isOwnGame } from './own-game';
import type { Verdict, View } from './protocol';
import { fields, oneOf, stored } from './storage';

/** A game of her own, or a party, that this browser has a part in. */
export interface Visit {
  party: string;
  /** A game of her own, which may be played `together`. */
  solo: boolean;
  together?: boolean;
  finished: boolean;
  /** When it was last open here before it ended. 0 if that is not known. */
  at: number;
  /** Rounds finished, out of `rounds`, which is 0 if that is not known. */
  played: number;
  rounds: number;
  verdict?: Verdict;
}

/** Of the finished, and of the unfinished. One that drops off the list still opens by its link. */
const KEPT = 25;

function revive(found: unknown): Visit[] {
  const { party, solo, together, finished, at, played, rounds, verdict } = fields(found);
  if (typeof party !== 'string') return [];
  const whole = (n: unknown): number => (Number.isSafeInteger(n) ? Number(n) : 0);
  return [
    {
      party,
      solo: solo !== false,
      together: together === true || undefined,
      finished: finished === true,
      at: new Date(whole(at)).getTime() || 0,
      played: whole(played),
      rounds: whole(rounds),
      verdict: oneOf(verdict, [undefined, 'won', 'draw', 'lost']),
    },
  ];
}

/** The first release kept only its latest game against the computer. */
const lastGame = stored('last-game', revive);

export const visits = stored('visits', (found) =>
  Array.isArray(found) ? found.flatMap(revive) : lastGame.read(),
);

/** The latest first. */
export const readVisits: () => Visit[] = visits.read;

export function titleOf({ solo, together }: Partial<Visit> = {}): string {
  return together ? 'Played together' : solo ? 'Against the computer' : 'Bunco party';
}

export function hasSeenEnd(party: string): boolean {
  return visits.read().some((visit) => visit.party === party && visit.finished);
}

function keep(party: string, visit?: Visit): void {
  const others = visits.read().filter((other) => other.party !== party);
  const all = (visit ? [visit, ...others] : others).sort((a, b) => b.at - a.at);
  const ended = all.filter(({ finished }) => finished);
  const open = all.filter(({ finished }) => !finished);
  const dropped = [...ended.slice(KEPT), ...open.slice(KEPT)];
  visits.write(all.filter((other) => !dropped.includes(other)));
}

function visitOf(party: string, { party: { kind }, room, me }: View): Visit | undefined {
  // The quick scorer has its own way back.
  if (kind === 'quick_scorer' || (me.guest === null && !me.host)) return;
  const finished = room.phase === 'finished';
  const before = visits.read().find((visit) => visit.party === party);
  return {
    party,
    solo: isOwnGame({ kind }),
    together: kind === 'together' || undefined,
    finished,
    at: finished && before?.finished ? before.at : Date.now(),
    played: room.played,
    rounds: room.rounds,
    verdict: me.outcome?.verdict,
  };
}

/** Lists this party on the home page while she has a part in it. Call it as a component starts. */
export function rememberVisit(connection: Connection): void {
  const { party } = connection;
  let kept = '';
  $effect(() => {
    const { view, farewell } = connection;
    if (farewell) return farewell === 'full' ? undefined : keep(party);
    if (!view) return;
    // Most views are only another roll.
    const { room, me } = view;
    const news = [room.phase, room.played, room.rounds, me.guest, me.host, !me.outcome].join();
    if (news !== kept) keep(party, visitOf(party, view));
    kept = news;
  });
}
