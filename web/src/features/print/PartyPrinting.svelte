<!-- @component Everything a party's host can print. Put it in a `Dialog` or a `.stack`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../components/Choice.svelte';
  import Select from '../../components/Select.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { isolated, tableName } from '../../lib/words';
  import { byName, places } from '../../lib/places';
  import { bySurname } from '../../lib/surnames';
  import Continue from './Continue.svelte';
  import Count from './Count.svelte';
  import HouseRules from './HouseRules.svelte';
  import { MOST_PLAYERS, STATIONERY, seatsNow, setsOf, times } from './layout';
  import PartySigns from './PartySigns.svelte';
  import { keepReadyToPrint } from './ready';
  import Results from './Results.svelte';
  import type { Holder } from './ScoreCard.svelte';
  import ScoreCards from './ScoreCards.svelte';
  import ScoreSheets from './ScoreSheets.svelte';

  type Item = (typeof STATIONERY)[number][0] | 'continue' | 'results';

  interface Props {
    connection: Connection;
    view: View;
    /** What to offer first, if not what suits this point in the night. */
    start?: Item;
  }

  const { connection, view, start }: Props = $props();
  $effect(() => keepReadyToPrint(connection));
  $effect(() => connection.follow('picture'));

  const { room, party, results } = $derived(view);
  const sets = $derived(setsOf(party.rules, room.rounds));
  const guests = $derived((view.people?.guests ?? []).filter(({ kind }) => kind === 'person'));
  /** Before the start, those not ticked in yet are still expected. */
  const players = $derived(guests.filter(({ here }) => here || room.phase === 'lobby'));
  const headCount = $derived(players.length);
  const plans = $derived(seatsNow(view));

  const items = $derived.by((): (readonly [Item, string])[] => {
    if (room.phase === 'finished') return [['results', 'Results and payouts'], ...STATIONERY];
    const onPaper = ['continue', 'Continue on paper'] as const;
    return room.phase === 'lobby' ? [...STATIONERY] : [...STATIONERY, onPaper];
  });
  let chosen = $state(untrack(() => start ?? (connection.online ? undefined : 'continue')));
  const item = $derived((items.find(([it]) => it === chosen) ?? items[0])?.[0] ?? 'cards');

  let named = $state(true);
  let blanks = $derived(headCount || 12);
  const needed = $derived(Math.ceil((headCount || 12) / party.full_table.seats));
  const usualTables = $derived(room.phase === 'lobby' ? needed : room.tables || needed);
  let tables = $derived(usualTables);

  const holders = $derived.by((): Holder[] => {
    if (!named || !headCount) return times(blanks, () => ({}));
    const seats = new Map(
      places(room.played ? [] : plans).map(({ who, table, partner }) => {
        // Until the start, only a table can be held.
        const company = partner && room.phase !== 'lobby' ? `, with ${isolated(partner.name)}` : '';
        return [who.guest, `First seat: ${tableName(table)}${company}`];
      }),
    );
    const cards = players.map(({ guest, name, table }) => {
      const held = table === undefined ? undefined : `First seat: ${tableName(table)}`;
      return { name, seat: seats.get(guest) ?? held };
    });
    return cards.sort(party.occasion ? bySurname : byName);
  });
  const unseated = $derived(holders.filter(({ name, seat }) => name && !seat).length);

  /** What is on paper must stay true, or the host must hear that it has not. */
  function onbeforeprint(): void {
    if (party.kind !== 'real_dice' || !connection.online) return;
    if (item === 'signs') void connection.send({ type: 'signs_printed', tables });
    if (item === 'cards' && room.phase === 'lobby' && holders.some(({ seat }) => seat)) {
      void connection.send({ type: 'hold_seats' });
    }
  }
</script>

<svelte:window {onbeforeprint} />

<Select label="What to print" options={items} value={item} onchange={(it) => (chosen = it)} />

{#if item === 'cards'}
  {#if headCount}
    <Choice
      label="Cards"
      options={[
        { value: true, label: 'With names' },
        { value: false, label: 'Blank' },
      ]}
      bind:value={named}
    />
  {/if}
  {#if !named || !headCount}
    <Count label="How many cards" min={1} max={MOST_PLAYERS} bind:value={blanks} />
  {:else if room.phase === 'lobby' && unseated}
    <button class="button" onclick={() => connection.act({ type: 'hold_seats' })}>
      Put a first table on every card
    </button>
  {:else if room.phase === 'lobby'}
    <p class="muted">Once they are printed, these tables won’t change.</p>
  {/if}
  <ScoreCards
    paper={party.paper}
    totals={party.columns.printed}
    {sets}
    {holders}
    occasion={party.occasion}
    picture={view.picture}
  />
{:else if item === 'sheets' || item === 'signs'}
  <Count label="How many tables" min={1} max={MOST_PLAYERS / 2} bind:value={tables} />
  {#if item === 'signs'}
    <PartySigns {connection} {party} {tables} />
  {:else}
    {const real = $derived(plans.length === tables ? plans : [])}
    <ScoreSheets
      fullTable={party.full_table}
      tallies={party.paper.sheet_tallies}
      summary={party.summary}
      {sets}
      {tables}
      plans={real}
    />
  {/if}
{:else if item === 'rules'}
  <HouseRules summary={party.summary} />
{:else if item === 'continue'}
  <Continue {view} {sets} />
{:else if results}
  <Results
    {results}
    title={party.occasion?.name}
    standings={view.standings ?? []}
    columns={party.columns.standings}
  />
{/if}
