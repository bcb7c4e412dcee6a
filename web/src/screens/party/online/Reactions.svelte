<!-- @component One-tap cheers and groans, and those that others send. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { Reaction, View } from '../../../lib/protocol';
  import Cheers from '../../../features/room/Cheers.svelte';
  import ReactionIcon, { REACTIONS } from '../../../features/room/ReactionIcon.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const reactions = Object.keys(REACTIONS) as Reaction[];
</script>

<div class="reactions">
  {#if view.me.guest !== null || view.me.host}
    <div class="buttons" role="group" aria-label="Send a cheer">
      {#each reactions as reaction (reaction)}
        <button class="button" data-repeats onclick={() => connection.react(reaction)}>
          <ReactionIcon {reaction} />{REACTIONS[reaction]}
        </button>
      {/each}
    </div>
  {/if}
  <Cheers {connection} lanes={3} />
</div>

<style>
  .reactions {
    --floor: 70%;
    position: relative;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }

  .button {
    flex: 1 1 3.6em;
    flex-direction: column;
    gap: 0;
    padding: 4px 0;
    border-radius: var(--radius);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
