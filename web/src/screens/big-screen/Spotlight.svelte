<!-- @component With no tables to show: a tie being settled, or the number to roll for. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { list, names } from '../../lib/words';
  import Clock from '../../components/Clock.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { tie, phase, next, target, bell, deadline, paused_left, played } = $derived(view.room);

  const MOST_NAMED = 10;
  const silent = $derived(
    view.party.cards_only ? [] : (view.board ?? []).filter(({ stage }) => stage.type !== 'won'),
  );
</script>

<div class="table">
  {#if bell && !tie}<p><Icon name="bell" gold /> The bell has rung</p>{/if}
  {#if tie}
    <p class="display">{names(tie.players, 6)}</p>
    <p>{tie.message}</p>
  {:else if phase === 'playing'}
    <div class="row">
      <Die face={target} size="min(9em, 50vw)" hit label="Roll for {target}s" />
      {#if (deadline || paused_left) && !bell}
        <span class="clock display"><Clock {connection} room={view.room} /></span>
      {/if}
    </div>
    {#if silent.length && silent.length <= MOST_NAMED}
      <p class="waiting">
        Waiting for table{silent.length > 1 ? 's' : ''}
        {list(silent.map(({ table }) => String(table + 1)))}
      </p>
    {/if}
  {:else if next?.type === 'prizes'}
    <p class="display">Add up your score card</p>
    <p>Then bring it to the host.</p>
  {:else if played === 0}
    <p class="display">Sit where you like</p>
  {:else}
    <p class="display">Mark your score card</p>
    <p>Then move as the sign on your table says.</p>
  {/if}
</div>

<style>
  .table {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding: 0.6em;
    font-size: 1.4em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
    gap: 1.5em;
  }

  .display {
    font-size: min(2.2em, 9vw);
    color: var(--gold);
  }

  .waiting {
    font-size: 1.3em;
  }

  .clock {
    font-size: min(6.5em, 24vw);
    font-variant-numeric: tabular-nums;
  }
</style>
