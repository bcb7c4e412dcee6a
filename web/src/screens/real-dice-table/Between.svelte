<!-- @component A table that is not scoring: its result, who moves where, and who sits here next. -->
<script lang="ts">
  import type { View } from '../../lib/protocol';
  import { theTable } from '../../lib/words';
  import { sidesOf } from '../../lib/places';
  import PickTarget from '../../features/play/PickTarget.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Lineup from './Lineup.svelte';
  import Outcome from './Outcome.svelte';

  const { keeper, view }: { keeper: Scorekeeper; view: View } = $props();
  const { room, me, results } = $derived(view);
  const { sheet, connection } = $derived(keeper);
  const over = $derived(room.phase === 'prizes' || room.phase === 'finished');
  const plans = $derived(room.phase === 'playing' || over ? [] : (view.seating ?? []));
  const plan = $derived(plans.find(({ table }) => table === me.keeps));

  const moves = $derived(
    plans.flatMap(({ table, seats }) =>
      seats
        .filter(({ guest }) => guest !== null && sheet?.seats.some((who) => who.guest === guest))
        .filter(() => table !== me.keeps)
        .map((who) => ({ who, to: theTable(table) })),
    ),
  );

  const waiting = $derived.by(() => {
    if (over) return 'That was the last round. Thank you for keeping score!';
    if (connection.down && !view.party.cards_only) {
      const tell = keeper.pending.length ? 'Tell the host who won. ' : '';
      const isLast = room.played + Number(room.phase === 'playing') >= room.rounds;
      if (isLast && !room.practice) return `${tell}That was the last round.`;
      return `${tell}If a round starts before this phone is back online, score it on paper.`;
    }
    if (room.phase === 'picking') return me.can_pick ? '' : 'The head table is picking the number.';
    if (room.phase === 'playing') {
      return sheet ? 'Waiting for the other tables.' : 'Nobody sits at this table this round.';
    }
    if (room.next?.type === 'prizes') return 'That was the last round. The prizes are next.';
    return `The host will start the ${room.played ? 'next' : 'first'} round.`;
  });
</script>

{#if room.phase === 'picking' && me.can_pick}
  <section class="felt centred stack">
    <h2>Pick this round’s number</h2>
    <PickTarget {connection} round={room.round} />
  </section>
{:else if sheet && sheet.winner !== null && !over && room.phase !== 'picking'}
  <Outcome {keeper} {view} {sheet} />
{/if}

{#if room.reseated && plans.length}
  <p class="card centred" role="alert"><b>Some seats have changed.</b> Please check yours again.</p>
{/if}
{#if moves.length}
  <ul class="card plain-list" aria-label="Who moves">
    {#each moves as { who, to } (who.guest)}<li>
        <b><bdi>{who.name}</bdi></b> goes to <b class="to">{to}</b>
      </li>{/each}
  </ul>
{/if}
{#if plan}<Lineup
    title="Sitting here {room.played ? 'next' : 'first'}"
    sides={sidesOf(plan)}
  />{/if}
{#if waiting}<p class="centred waiting">{waiting}</p>{/if}
{#if results?.key}<a class="button primary" href="{ROOT}/results/{results.key}">
    See the results
  </a>{/if}

<style>
  .felt {
    --die: 68px;
  }

  .to {
    white-space: nowrap;
  }

  .waiting {
    padding: 8px;
  }
</style>
