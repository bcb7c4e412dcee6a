<!-- @component The felt between rounds: where to go and with whom, or the pick of a wild number. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { announce } from '../../lib/announce';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Direction, View } from '../../lib/protocol';
  import { travelersOf } from '../../lib/travelers';
  import { tableName } from '../../lib/words';
  import { mySide, scoreLine, wonRound } from './narration';
  import PickTarget from './PickTarget.svelte';
  import Seats from './Seats.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, table, me } = $derived(view);
  const side = $derived(mySide(view));

  const MOVES: Record<Direction, string> = {
    up: 'Move up to',
    down: 'Move down to',
    stay: 'Stay at',
    new: 'Take your seat at',
  };
</script>

<Seats seats={me.next?.plan.seats ?? []} mine={me.next?.seat ?? null} travelers={travelersOf(view)}>
  <div role="status" {@attach announce}>
    {#if room.phase === 'between' && table && side !== undefined}
      <p class="verdict display">
        <Icon name="bell" gold />
        You {wonRound(view) ? 'won' : 'lost'}, {scoreLine(table, side)}
      </p>
    {/if}
    {#if me.can_pick}
      <p class="where display">Pick a number</p>
    {:else if room.phase === 'picking'}
      <p>The head table is picking the number.</p>
    {/if}
    {#if me.next && !me.can_pick}
      {const { direction, plan, partner } = $derived(me.next)}
      {#if room.tables > 1}
        <p>
          {MOVES[direction]}{plan.table === 0 ? ' the' : ''}
          <span class="where display">{tableName(plan.table)}</span>
        </p>
      {:else if room.phase === 'between'}
        <p>Now for the next round.</p>
      {/if}
      <p>
        {#if !partner}
          You play for yourself.
        {:else if partner.kind === 'ghost'}
          Your partner is <b>a ghost</b>. You roll for both.
        {:else}
          Your partner is <b><bdi>{partner.name}</bdi></b>.
        {/if}
      </p>
    {/if}
  </div>
  {#if me.can_pick}
    <PickTarget {connection} round={room.round} />
  {/if}
</Seats>

<style>
  [role='status'] {
    padding: 10px 0;
  }

  .verdict {
    margin-bottom: 10px;
    font-size: 1.4rem;
  }

  .where {
    display: block;
    font-size: min(2.3rem, var(--die) * 0.5);
    color: var(--gold);
  }
</style>
