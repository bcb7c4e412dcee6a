<!-- @component Before a round, or the prizes: who sits where, and the one press that goes on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { Action, ButtonView, View } from '../../../lib/protocol';
  import { one, tableName } from '../../../lib/words';
  import { outcome, rollName } from '../../../features/real-dice/wording';
  import Final from '../../../features/final/Final.svelte';
  import OfferFinal from '../../../features/final/OfferFinal.svelte';
  import PickTarget from '../../../features/play/PickTarget.svelte';
  import AddRoll from './AddRoll.svelte';
  import PrizesToName from '../../../features/prizes/PrizesToName.svelte';
  import BeforePrizes from './BeforePrizes.svelte';
  import Cards from './Cards.svelte';
  import CountedRolls from './CountedRolls.svelte';
  import { hasLooseEnds } from './loose-ends';
  import NextSeats from './NextSeats.svelte';
  import OwnSeat from './OwnSeat.svelte';
  import PotCheck from './PotCheck.svelte';
  import { rollers, type Roller } from './rollers';
  import Target from './Target.svelte';
  import Toolbar from './Toolbar.svelte';
  import { namedSeating } from '../../../features/real-dice/unnamed';

  interface Props {
    connection: Connection;
    view: View;
    /** The way to correct what has been played. */
    corrections: Snippet;
  }

  const { connection, view, corrections }: Props = $props();
  const { room, party } = $derived(view);
  const seating = $derived(namedSeating(view));
  const { round, rounds, played, next } = $derived(room);
  const picking = $derived(room.phase === 'picking');
  const last = $derived(next?.type === 'prizes');
  const canUndoBell = $derived(room.bell !== null && !room.ended_early);
  const buttons = $derived(party.cards_only ? [] : (view.desk?.sheets[0]?.buttons ?? []));
  const bunco = $derived(buttons.find(({ button }) => button === 'bunco'));
  const otherRolls = $derived(buttons.filter((kind) => kind.needed && kind !== bunco));
  let adding = $state.raw<ButtonView>();
  let checking = $state(false);
  /** Whose roll she added last, to keep its Undo in sight. */
  let added = $state.raw<Roller>();
  const justAdded = $derived(
    added
      ? rollers(view, added.kind).filter((it) => it.guest === added?.guest && it.rolls > 0)
      : [],
  );

  const onward = $derived.by((): [string, Action] | undefined => {
    if (room.paused) return ['Keep playing', { type: 'pause', on: false }];
    if (picking || !next || next.type === 'too_few' || room.final?.champion === null) return;
    return [
      last ? 'On to the prizes' : `Start round ${(played % room.rounds_per_set) + 1}`,
      { type: 'next', round },
    ];
  });

  function goOn(action: Action): void {
    if (last && action.type === 'next' && hasLooseEnds(view)) checking = true;
    else void connection.act(action);
  }
</script>

{#snippet offer(label: string, action: Action)}
  <button class="button" onclick={() => connection.act(action)}>{label}</button>
{/snippet}

{#snippet add(kind: ButtonView)}
  <button class="button gold" onclick={() => (adding = kind)}>Add {one(rollName(kind).one)}</button>
{/snippet}

{#if room.final}
  {#if !room.final.champion}<p class="muted">
      Tap each table’s winner. Tap her again to undo it.
    </p>{/if}
  <Final
    story={room.final}
    onwinner={(table, winner) => connection.act({ type: 'win_final_table', table, winner })}
  />
  <OfferFinal {connection} {view} />
{:else if picking}
  <section class="felt stack centred">
    <h2>What did the head table pick?</h2>
    <PickTarget {connection} {round} />
  </section>
  {@render offer('Not ready? Undo the start', { type: 'undo_start', round })}
{:else if played === 0}
  {@render offer('Play a practice round first', { type: 'practice', on: true })}
{:else}
  {#if !party.cards_only || canUndoBell}
    <Toolbar>
      {#if bunco}{@render add(bunco)}{/if}
      {@render corrections()}
      {#if canUndoBell}{@render offer('Undo the bell', { type: 'undo_bell', round })}{/if}
    </Toolbar>
  {/if}
  {#if otherRolls.length}
    <div class="rolls">
      {#each otherRolls as kind (kind.button)}{@render add(kind)}{/each}
    </div>
  {/if}
  {#if added && justAdded.length}
    <CountedRolls {connection} kind={added.kind} counted={justAdded} />
  {/if}
  {#if last}
    {#if !room.ended_early}{@render offer('Add a set', { type: 'add_set', rounds })}{/if}
    <OfferFinal {connection} {view} />
    <PotCheck {connection} {view} />
    <PrizesToName {connection} {view} />
  {:else if next?.type === 'round' && next.new_set && !room.paused}
    {@render offer('Take a break', { type: 'pause', on: true })}
  {/if}
{/if}

{#if room.final}
  <PrizesToName {connection} {view} />
{:else if last && party.cards_only}
  <Cards {connection} {view} />
{:else if last}
  <section class="card stack">
    <h2>The last round</h2>
    <ul class="plain-list">
      {#each view.desk?.sheets ?? [] as sheet (sheet.table)}<li>
          <b>{tableName(sheet.table)}:</b>
          {outcome(sheet)}
        </li>{/each}
    </ul>
  </section>
{:else if seating.length}
  <OwnSeat {connection} {view} />
  <NextSeats {seating} />
{:else if next?.type === 'too_few'}
  <p class="card">Add someone under Guests, or end the night under Host controls.</p>
{:else if next?.type === 'round'}
  <Target target={next.target}>
    <p>
      {played ? 'Mark your score cards, and move as the table signs say.' : 'Sit where you like.'}
    </p>
  </Target>
{/if}

{#if onward}
  {const [label, action] = $derived(onward)}
  <div class="dock centred">
    <button class="button primary big" onclick={() => goOn(action)}>
      {label}
    </button>
  </div>
{/if}

{#if checking}<BeforePrizes {connection} {view} onclose={() => (checking = false)} />{/if}
{#if adding}<AddRoll
    {connection}
    {view}
    kind={adding}
    onadded={(roller) => (added = roller)}
    onclose={() => (adding = undefined)}
  />{/if}

<style>
  .felt {
    --die: min(22vw, 88px);
  }

  .rolls {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: 6px;
  }

  .rolls .button {
    padding: 2px min(2.4vw, 16px);
    line-height: 1;
    overflow-wrap: anywhere;
  }

  ul {
    overflow-wrap: anywhere;
  }
</style>
