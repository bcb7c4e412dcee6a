<!-- @component The Buncos counted in the round just played, each with a way to take it off. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { count, isolated } from '../../../lib/words';
  import { recount, type Roller } from './buncos';

  const { connection, counted }: { connection: Connection; counted: Roller[] } = $props();

  async function undo(roller: Roller): Promise<void> {
    if (await recount(connection, roller, -1)) {
      toast(`One Bunco taken off for ${isolated(roller.name)}.`);
    }
  }
</script>

<ul class="plain-list" aria-label="Buncos counted">
  {#each counted as roller (roller.guest)}
    <li class="row">
      <p class="grow"><b><bdi>{roller.name}</bdi>:</b> {count(roller.buncos, 'Bunco')}</p>
      {#if roller.sheet.winner !== null}
        <button
          class="button"
          aria-label="Undo one Bunco for {roller.name}"
          onclick={() => undo(roller)}
        >
          Undo
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 2px 2px 2px 16px;
    border-radius: 26px;
    overflow-wrap: anywhere;
    background: var(--highlight);
  }

  li + li {
    margin-top: 4px;
  }

  .grow {
    flex-basis: 6rem;
  }
</style>
