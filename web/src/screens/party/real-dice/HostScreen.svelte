<!-- @component The host's side of a night with real dice, from the guest list to the payouts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confirm from '../../../components/Confirm.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import { keepAwake } from '../../../lib/awake';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { News } from '../../../features/room/news.svelte';
  import OpenTools, { isEvent } from '../../../features/fundraiser/OpenTools.svelte';
  import Controls from '../../../features/hosting/Controls.svelte';
  import Hosting from '../../../features/hosting/Hosting.svelte';
  import { noteSetUp } from '../../../features/hosting/last-known';
  import NextMonth from '../../../features/hosting/NextMonth.svelte';
  import RunHere from '../../../features/hosting/RunHere.svelte';
  import StandingsDialog from '../../../features/room/StandingsDialog.svelte';
  import { keepReadyToPrint } from '../../../features/print/ready';
  import Ceremony from '../../../features/prizes/Ceremony.svelte';
  import { wentUnchosen } from '../../../features/prizes/naming';
  import PrizesToName from '../../../features/prizes/PrizesToName.svelte';
  import WhoWins from '../../../features/prizes/WhoWins.svelte';
  import Holders from '../../../features/room/Holders.svelte';
  import Between from './Between.svelte';
  import Cards from './Cards.svelte';
  import CheckIn from './CheckIn.svelte';
  import Heading from '../../../features/room/Heading.svelte';
  import LooseEnds from './LooseEnds.svelte';
  import Payouts from './Payouts.svelte';
  import Playing from './Playing.svelte';
  import PotCheck from './PotCheck.svelte';
  import RoomNews from './RoomNews.svelte';
  import Rounds from './Rounds.svelte';
  import SettledTies from './SettledTies.svelte';
  import SetUp from './SetUp.svelte';
  import TableNews from './TableNews.svelte';
  import Tie from './Tie.svelte';
  import Toolbar from './Toolbar.svelte';
  import Traveler from './Traveler.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, party, me, results } = $derived(view);
  const { phase, paused, tie } = $derived(room);

  $effect(() => connection.follow('desk', 'people', 'seating'));
  $effect(() => keepReadyToPrint(connection));
  $effect(keepAwake);
  $effect(() => {
    if (party.code) noteSetUp(connection.party, view);
  });

  // One device may be all the room has, so the bell sounds here too.
  const news = new News();
  $effect(() => {
    const latest = room;
    untrack(() => news.hear(latest));
  });
  // The heading says what has changed.
  $effect(() => {
    void [phase, paused];
    scrollTo(0, 0);
  });

  type Panel = 'controls' | 'guests' | 'standings' | 'rounds' | 'cards' | 'traveler' | 'print';
  let open = $state<Panel | 'event' | 'signs' | 'print_signs' | null>(null);
  const close = (): null => (open = null);

  /** The signs are fetched only once their codes have changed. */
  async function newSigns(): Promise<void> {
    close();
    if (await connection.act({ type: 'new_signs' })) open = 'print_signs';
  }
</script>

{#snippet opener(panel: typeof open, label: string)}
  <button class="button" onclick={() => (open = panel)}>{label}</button>
{/snippet}

{#snippet corrections()}
  {#if party.cards_only}
    {#if results || tie}{@render opener('cards', 'Correct a card')}{/if}
  {:else if room.played > 0}
    {@render opener('rounds', 'Correct a round')}
  {/if}
{/snippet}

{#snippet eventTools()}
  <OpenTools {view} onopen={() => (open = 'event')} />
{/snippet}

{#snippet toolbar()}
  <Toolbar>
    {#if results}{@render corrections()}{:else}{@render opener('guests', 'Guests')}{/if}
    {#if results || party.cards_only || room.played === 0}
      {@render opener('print', 'Print')}
    {:else}
      {@render opener('standings', 'Standings')}
    {/if}
    {@render opener('controls', 'Host controls')}
  </Toolbar>
  {#if isEvent(view)}{@render eventTools()}{/if}
{/snippet}

<!-- Once there are scores, a new party is seldom what she wants, so it is under Host controls. -->
{#if connection.down && room.played === 0 && phase !== 'playing'}
  <div class="offer"><RunHere party={connection.party} /></div>
{/if}

{#if phase === 'lobby'}
  <SetUp
    {connection}
    {view}
    oncontrols={() => (open = 'controls')}
    onprint={() => (open = 'print')}
    tools={eventTools}
  />
{:else if open === 'cards'}
  <main class="page wide">
    <header class="row">
      <h1 class="grow">Score cards</h1>
      <button class="button" onclick={close}>Back</button>
    </header>
    <Cards {connection} {view} />
  </main>
{:else if results && !tie}
  <Ceremony {connection} {view}>
    {#snippet first()}
      {@render toolbar()}
      <LooseEnds {connection} {view} />
      <PrizesToName {connection} {view} only={wentUnchosen} />
      <Payouts {results} />
      <PotCheck {connection} {view} />
      <WhoWins {connection} {view} />
    {/snippet}
    {#snippet tools()}
      {@render toolbar()}
      <LooseEnds {connection} {view} />
      <PrizesToName {connection} {view} only={wentUnchosen} />
      <SettledTies {connection} {view} />
    {/snippet}
    {#snippet extra()}
      {#if phase === 'finished'}
        <SettledTies {connection} {view} />
        {#if me.host === 'host'}<NextMonth {connection} />{/if}
      {:else if view.desk?.late.length && !paused}
        <p class="card" role="alert">A table sent more scores. Press <b>Pause</b> to see them.</p>
      {:else if view.desk?.prizes.some(wentUnchosen) && !paused}
        <p class="card" role="alert">
          A prize is yours to choose. Press <b>Pause</b> to name its winner.
        </p>
      {:else if results.show?.step === 0 && !paused}
        <SettledTies {connection} {view} />
      {/if}
    {/snippet}
  </Ceremony>
{:else}
  <main class="page wide">
    <div class="top">
      <Heading {connection} {view} />
      {@render toolbar()}
    </div>
    <RoomNews {connection} {view} />
    <TableNews {connection} {view} onsigns={() => (open = 'print_signs')} />
    <LooseEnds {connection} {view} />
    {#if !tie}<Holders {view} />{/if}
    {#if tie}
      <Tie {connection} {tie} />
      <WhoWins {connection} {view} />
      <SettledTies {connection} {view} />
      {@render corrections()}
    {:else if phase === 'playing'}
      <Playing {connection} {view} />
    {:else}
      <Between {connection} {view} {corrections} />
    {/if}
  </main>
{/if}

<Hosting {connection} {view} />

{#if open === 'controls'}
  <Controls {connection} {view} onclose={close}>
    {#if phase !== 'lobby' && !results}
      <div class="row fill">{@render corrections()}{@render opener('print', 'Print')}</div>
    {/if}
    {#if phase !== 'lobby' && party.rules.traveler !== 'off'}
      {@render opener('traveler', `Hand over the ${party.words.traveler}`)}
    {/if}
    {#if !results && !party.cards_only && party.code}{@render opener(
        'signs',
        'New table signs',
      )}{/if}
    {@render eventTools()}
    {#if connection.down && phase !== 'lobby'}<RunHere party={connection.party} />{/if}
  </Controls>
{:else if open === 'event'}
  {#await import('../../../features/fundraiser/Tools.svelte') then { default: Tools }}
    <Tools {connection} {view} onclose={close} />
  {/await}
{:else if open === 'guests'}
  <Dialog title="Guests" onclose={close}><CheckIn {connection} {view} /></Dialog>
{:else if open === 'standings'}
  <StandingsDialog {connection} {view} onclose={close} />
{:else if open === 'rounds'}
  <Rounds {connection} {view} onclose={close} />
{:else if open === 'traveler'}
  <Traveler {connection} {view} onclose={close} />
{:else if open === 'signs'}
  <Confirm
    title="Make new table signs?"
    consequence="The old signs stop working, and every table’s phone must scan its new one. Scores are kept."
    yes="Yes, make new signs"
    onyes={newSigns}
    onclose={close}
  />
{:else if open === 'print' || open === 'print_signs'}
  <Dialog title="Print" onclose={close}>
    {#await import('../../../features/print/PartyPrinting.svelte') then { default: PartyPrinting }}
      <PartyPrinting {connection} {view} start={open === 'print_signs' ? 'signs' : undefined} />
    {/await}
  </Dialog>
{/if}

<style>
  .offer {
    display: grid;
    justify-content: center;
  }

  .offer > :global(.button) {
    margin-top: var(--gap);
  }

  .wide {
    max-width: 60rem;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
  }

  @media (min-width: 44em) {
    .top {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
</style>
