<!-- @component A night's results, typed in. What she types outlasts the dialog until it is saved. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Action, NightView } from '../../../lib/club-protocol';
  import type { NightOutcome, OutcomeLine } from '../../../lib/protocol';
  import { fields, stored } from '../../../lib/storage';
  import { count, plain } from '../../../lib/words';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import { centsIn, countIn, typedAmount } from '../../../lib/typed';

  interface Props {
    club: Club;
    night: NightView;
    before?: NightOutcome;
    onclose: () => void;
  }

  interface Row {
    name: string;
    played: boolean;
    wins: string;
    buncos: string;
    won: string;
    owes: boolean;
  }

  const { club, night, before, onclose }: Props = $props();
  const blank = (name: string, played: boolean): Row => ({
    name,
    played,
    wins: '',
    buncos: '',
    won: '',
    owes: false,
  });

  function start(): { stake: string; rows: Row[] } {
    const rows = (before?.lines ?? []).map(({ name, played, wins, buncos, won, owes }) => ({
      name,
      played,
      wins: String(wins),
      buncos: String(buncos),
      won: won ? typedAmount(won) : '',
      owes,
    }));
    const others = [...club.members, ...club.subs].filter(
      ({ name }) => !rows.some((row) => plain(row.name) === plain(name)),
    );
    return {
      stake: typedAmount(before?.stake ?? Math.round(club.view.rules.stake * 100)),
      rows: [...rows, ...others.map(({ name, role }) => blank(name, !before && role === 'member'))],
    };
  }

  const draft = stored('club-paper', fields);
  /** Results that have changed since make the draft stale. */
  const key = untrack(() => JSON.stringify([club.id, night.night, before]));
  const found = draft.read();
  const sheet = $state(
    found.key === key ? (found.sheet as ReturnType<typeof start>) : untrack(start),
  );
  $effect(() => draft.write({ key, sheet }));

  const players = $derived(sheet.rows.filter(({ played }) => played));
  const prizes = $derived(players.reduce((sum, { won }) => sum + (centsIn(won) ?? 0), 0));
  let guest = $state('');

  function addGuest(): void {
    const known = sheet.rows.find(({ name }) => plain(name) === plain(guest));
    if (known) known.played = true;
    else if (guest.trim()) sheet.rows.push(blank(guest.trim(), true));
    guest = '';
  }

  function action(): Action | string {
    const stake = centsIn(sheet.stake);
    if (stake === undefined) return 'Type what each chipped in, such as 5 or 7.50.';
    // Someone may have paid in and not played.
    const lines: OutcomeLine[] = (before?.lines ?? []).filter(
      ({ name, played }) => !played && !players.some((row) => row.name === name),
    );
    for (const row of players) {
      const [wins, buncos, won] = [countIn(row.wins), countIn(row.buncos), centsIn(row.won)];
      if (wins === undefined || buncos === undefined || won === undefined) {
        const box = wins === undefined ? 'Wins' : buncos === undefined ? 'Buncos' : 'Prize';
        return `Check “${box}” for ${row.name}. Type it like ${box === 'Prize' ? '12.50' : '12'}.`;
      }
      const earlier = before?.lines.find(({ name }) => name === row.name);
      lines.push({
        unnamed: false,
        place: null,
        in_pot: true,
        ...earlier,
        ...row,
        wins,
        buncos,
        won,
      });
    }
    const { currency } = club.view.rules;
    // A game's own places hold while its wins do. Otherwise they go by wins.
    const keepsPlaces = lines.every(({ name, wins }) =>
      before?.lines.some((line) => line.name === name && line.wins === wins),
    );
    const party = (keepsPlaces && before?.party) || null;
    const outcome = { party, finished_at: 0, currency, stake, unwon: before?.unwon ?? 0, lines };
    return { type: 'set_results', night: night.night, outcome };
  }
</script>

<Form {club} title="Results for {night.day}" {action} ondone={draft.clear} {onclose}>
  <Field label="Each chipped in" inputmode="decimal" bind:value={sheet.stake} />
  {#each sheet.rows as row, i (i)}
    <div class="card" role="group" aria-label={row.name}>
      <Switch label="{row.name} played" bind:checked={row.played} />
      {#if row.played}
        <div class="numbers">
          <Field label="Wins" inputmode="numeric" bind:value={row.wins} />
          <Field label="Buncos" inputmode="numeric" bind:value={row.buncos} />
          <Field label="Prize" inputmode="decimal" bind:value={row.won} />
        </div>
        {#if centsIn(sheet.stake)}
          <Switch label="Chipped in" bind:checked={() => !row.owes, (paid) => (row.owes = !paid)} />
        {/if}
      {/if}
    </div>
  {/each}
  <Field label="Someone else played" autocapitalize="words" bind:value={guest} />
  <button type="button" class="button" onclick={addGuest}>Add her</button>
  <p>
    {count(players.length, 'player')} put in {club.money(
      players.length * (centsIn(sheet.stake) ?? 0),
    )}. The prizes come to {club.money(prizes)}, and the difference goes to the fund, or comes from
    it.
  </p>
</Form>

<style>
  .card {
    padding-block: 4px;
  }

  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4em, 1fr));
    gap: 8px;
    margin-bottom: 8px;
  }
</style>
