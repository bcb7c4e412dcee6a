import type { Connection } from './connection.svelte';
import { randomToken } from './keys';
import { isOwnGame } from './own-game';
import type { TableView } from './protocol';
import { fields, stored } from './storage';

/** What this browser can vouch for about one night's dice, without taking the server's word. */
export interface SeenNight {
  party: string;
  solo: boolean;
  /** The first that was shown. A later one never replaces it. */
  commitment: string;
  /** Whether that was before the first roll. */
  early: boolean;
  entropy?: string;
  /** The server said that it took `entropy`. */
  stirred?: boolean;
  resultsKey?: string;
}

/** The dice shown on this screen in the latest night: "1-4-1" under "ROUND TABLE TURN". */
export interface SeenRolls {
  party: unknown;
  rolls: Record<string, unknown>;
}

/** A few years of monthly parties, or weeks of games against the computer. */
const NIGHTS_KEPT = 100;
/** One table makes about 600 rolls in a usual night. */
const ROLLS_KEPT = 3000;

export const nights = stored('dice', (found) =>
  (Array.isArray(found) ? found : []).filter(
    (night): night is SeenNight => typeof fields(night).commitment === 'string',
  ),
);

export const seenRolls = stored('dice-seen', (found): SeenRolls => {
  const { party, rolls } = fields(found);
  return { party, rolls: fields(rolls) };
});

const recall = (party: string): SeenNight | undefined =>
  nights.read().find((night) => night.party === party);

function keep(night: SeenNight): void {
  const others = nights.read().filter(({ party }) => party !== night.party);
  nights.write([...others, night].slice(-NIGHTS_KEPT));
}

function amend(party: string, changes: Partial<SeenNight>): void {
  const night = recall(party);
  if (night) keep({ ...night, ...changes });
}

function keepRolls(party: string, { round, table, recent }: TableView): void {
  const seen = seenRolls.read();
  const rolls = seen.party === party ? seen.rolls : {};
  if (Object.keys(rolls).length >= ROLLS_KEPT) return;
  for (const { turn, dice } of recent) rolls[`${round} ${table} ${turn}`] ??= dice.join('-');
  seenRolls.write({ party, rolls });
}

async function stir(connection: Connection): Promise<void> {
  const { party } = connection;
  const entropy = recall(party)?.entropy ?? randomToken(16);
  amend(party, { entropy });
  const refusal = await connection.send({ type: 'stir', entropy });
  if (!refusal) amend(party, { stirred: true });
}

/** Notes the commitment, then stirs the dice, and notes each roll. Call it as a component starts. */
export function rememberDice(connection: Connection): void {
  const { party } = connection;
  const { view } = $derived(connection);
  const commitment = $derived(view?.party.commitment);
  const solo = $derived(view !== null && isOwnGame(view.party));
  const canStir = $derived(view?.me.can_stir === true);
  const early = $derived(canStir || view?.room.phase === 'lobby');
  const resultsKey = $derived(view?.results?.key);
  const table = $derived(view?.table);

  $effect(() => {
    if (resultsKey) amend(party, { resultsKey });
    else if (commitment && !recall(party)) keep({ party, solo, commitment, early });
  });
  $effect(() => {
    if (canStir) void stir(connection);
  });
  $effect(() => {
    // Looking back at an old night must not push out the latest.
    if (table && (!resultsKey || seenRolls.read().party === party)) keepRolls(party, table);
  });
}
