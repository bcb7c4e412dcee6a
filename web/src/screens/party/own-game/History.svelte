<!-- @component Every roll of the game. -->
<script lang="ts">
  import { backend, problemOf } from '../../../lib/backend';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count, roundName } from '../../../lib/words';
  import { patiently } from '../../../lib/retry';
  import RollRow from '../../../features/play/RollRow.svelte';
  import { named } from '../../../features/players/people.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const log = $derived(patiently(() => backend.rolls(connection.party, connection.keys.token)));
</script>

{#await log}
  <p>Getting the dice…</p>
{:then rounds}
  <p>Everyone rolls the very same dice.</p>
  {#each rounds as { round, target, seats, rolls } (round)}
    <details class="card">
      <summary>
        <b>{roundName(view.room, round)}</b>, for {target}s: {count(rolls.length, 'roll')}
      </summary>
      <ol class="plain-list">
        {#each rolls as roll (roll.turn)}
          {const who = $derived(seats[roll.seat])}
          <RollRow name={who ? named(view, who).name : ''} {roll} {target} />
        {/each}
      </ol>
    </details>
  {/each}
{:catch error}
  <p class="error" role="alert">{problemOf(error).message}</p>
{/await}

<style>
  details {
    padding: 0;
  }

  summary {
    padding: 12px;
    border-radius: var(--radius);
  }

  ol {
    padding-bottom: 10px;
  }
</style>
