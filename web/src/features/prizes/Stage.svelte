<!-- @component The step of the show that the room is on: its opening, or one award. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Results, Room, Show } from '../../lib/protocol';
  import Award from './Award.svelte';
  import { onStage, timeLeft } from './ceremony';

  interface Props {
    connection: Connection;
    room: Room;
    results: Results;
    show: Show;
    silent: boolean;
    /** How many winners there is room to name. */
    most?: number;
  }

  const { connection, room, results, show, silent, most }: Props = $props();
  const prize = $derived(onStage(results, show));
</script>

{#key show.step}
  {#if prize}
    <Award
      {prize}
      comesWith={show.honor ? show.prizes : []}
      currency={results.currency}
      ms={timeLeft(connection, room)}
      {silent}
      {most}
    />
  {:else}
    <div class="award felt">
      <Icon name="trophy" size="5em" gold />
      <h2>Gather around!</h2>
      <p>{show.steps > 1 ? 'We’re saving the best for last.' : 'Who came in first?'}</p>
    </div>
  {/if}
{/key}

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    text-align: center;
  }

  h2 {
    font-size: 2em;
    color: var(--gold);
  }
</style>
