<!-- @component A guest's own phone on a night with real dice: her seat, her table and her card. -->
<script lang="ts">
  import Finder from '../../../components/Finder.svelte';
  import Icon from '../../../components/Icon.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count, tableName } from '../../../lib/words';
  import Name from '../../../features/real-dice/Name.svelte';
  import JoinForm from '../../../features/joining/JoinForm.svelte';
  import NotMe from '../../../features/joining/NotMe.svelte';
  import StandIn from '../../../features/joining/StandIn.svelte';
  import NextRound from '../../../features/play/NextRound.svelte';
  import ScoreCard from '../../../features/play/ScoreCard.svelte';
  import Holders from '../../../features/room/Holders.svelte';
  import Heading from '../../../features/room/Heading.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, party, me, sheet, card } = $derived(view);
  const stranger = $derived(me.guest === null);
  const mine = $derived(card?.rows.find(({ who }) => who.guest === me.guest));
  $effect(() => (stranger ? connection.follow('people') : undefined));

  let open = $state<'standings' | 'rules' | null>(null);
  const close = (): null => (open = null);

  /** The final standings would give the prizes away. */
  const secret = $derived(room.next?.type === 'prizes' || room.phase === 'prizes');
</script>

{#if view.results && !room.tie}
  {#await import('../../../features/prizes/Ceremony.svelte') then { default: Ceremony }}
    <Ceremony {connection} {view}>
      {#snippet extra()}
        {#if room.phase === 'prizes'}<StandIn {connection} {view} />{/if}
      {/snippet}
    </Ceremony>
  {/await}
{:else}
  <main class="page">
    {#if party.occasion || party.has_picture}
      {#await import('../../../features/room/Occasion.svelte') then { default: Occasion }}
        <Occasion occasion={party.occasion} {connection} />
      {/await}
    {/if}
    <Heading {connection} {view} />
    {#if room.draw}
      {const draw = $derived(room.draw)}
      {#await import('../../../features/room/Draw.svelte') then { default: Draw }}
        {#key draw.draw}<Draw {connection} {draw} />{/key}
      {/await}
    {/if}
    {#if room.final}
      {const story = $derived(room.final)}
      {#await import('../../../features/final/Final.svelte') then { default: Final }}
        <Final {story} me={me.guest} />
      {/await}
    {:else if stranger}
      {#if me.claim !== 'waiting' && view.people?.guests.length}
        <section class="card stack">
          <h2>Tap your name</h2>
          <p class="muted">To see your score card and your next seat on this phone.</p>
          <Finder people={view.people.guests}>
            {#snippet row({ guest, name })}
              <button class="button grow" onclick={() => connection.act({ type: 'claim', guest })}>
                <bdi>{name}</bdi>
              </button>
            {/snippet}
          </Finder>
        </section>
        <h2>Not on the list?</h2>
      {/if}
    {:else if me.next || me.can_pick}
      {#if me.next?.changed}
        <p class="card centred" role="alert"><b>Your seat has changed.</b> Here is the new one.</p>
      {/if}
      <NextRound {connection} {view} />
    {:else if sheet && me.seat !== null && room.phase === 'playing'}
      <section class="felt stack" aria-label="Your table">
        <h2 class="centred">{tableName(sheet.table)}</h2>
        {#each sheet.sides as { seats, score }, side (side)}
          <p class="side">
            <b class="grow">
              {#each seats as seat, i (seat)}{i ? ' & ' : ''}<Name who={sheet.seats[seat]} />{/each}
            </b>
            {#if sheet.winner === side}<span><Icon name="check" /> Won</span>{/if}
            {#if sheet.scored}<span class="display">{score}</span>{/if}
          </p>
        {/each}
        {#if sheet.prompt}<p class="centred" role="status">{sheet.prompt.message}</p>{/if}
      </section>
    {:else if me.here}
      <section class="felt stack centred">
        <h2>You’re in, <bdi>{me.name}</bdi>!</h2>
        {#if party.cards_only && room.phase !== 'lobby'}
          <p>Keep your score on your card, and move as the table signs say.</p>
        {:else if room.seats_to_come}
          <p>Your next seat will appear here.</p>
        {/if}
      </section>
    {/if}
    <Holders {view} />
    {#if !me.here}<JoinForm {connection} {view} />{/if}
    {#if card && mine && !party.cards_only}
      <p class="centred">
        <b><bdi>{me.name}</bdi>:</b>
        <span class="tally">{count(mine.wins, 'win')}, {count(mine.losses, 'loss', 'losses')}</span>
      </p>
      <ScoreCard {view} {card} />
    {/if}
    <div class="row fill">
      {#if room.played > 0 && !party.cards_only && !secret}
        <button class="button" onclick={() => (open = 'standings')}>Standings</button>
      {/if}
      <button class="button" onclick={() => (open = 'rules')}>How to play</button>
    </div>
    <NotMe {connection} {view} />
    {#if room.phase !== 'lobby'}<StandIn {connection} {view} />{/if}
  </main>
{/if}

{#if open === 'standings' && !secret}
  {#await import('../../../features/room/StandingsDialog.svelte') then { default: StandingsDialog }}
    <StandingsDialog {connection} {view} onclose={close} />
  {/await}
{:else if open === 'rules'}
  {#await import('../../../features/rules/HowToPlay.svelte') then { default: HowToPlay }}
    <HowToPlay {party} onclose={close} />
  {/await}
{/if}

<style>
  main {
    --die: min(22vw, 88px);
    overflow-wrap: anywhere;
  }

  .tally {
    display: inline-block;
  }

  .side {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--tap);
    padding-left: 10px;
    border-left: 5px solid var(--pink);
  }

  .side + .side {
    border-color: var(--mint);
  }

  .display {
    font-size: 2.2rem;
    color: var(--gold);
  }
</style>
