<!-- @component What a host is most likely to want just now, kept beside the table. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import OfferFinal from '../../../features/final/OfferFinal.svelte';
  import SaveLink from '../../../features/hosting/SaveLink.svelte';
  import PrizesToName from '../../../features/prizes/PrizesToName.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { paused, phase, next, round, rounds, ended_early, hosts_choice } = $derived(view.room);
  const story = $derived(view.room.final);
</script>

{#if paused && view.me.owner}<SaveLink {connection} />{/if}
{#if hosts_choice && next?.type === 'prizes'}<PrizesToName {connection} {view} />{/if}
<OfferFinal {connection} {view} />
{#if !paused && phase === 'between' && story?.champion !== null && next && next.type !== 'too_few'}
  {#if next.type === 'round' && next.new_set}
    <p class="card row fill">
      <span>That’s the set. Time for food?</span>
      <button class="button" onclick={() => connection.act({ type: 'pause', on: true })}>
        Take a break
      </button>
    </p>
  {/if}
  <div class="row fill">
    <button class="button gold" onclick={() => connection.act({ type: 'next', round })}>
      {next.type === 'prizes' ? 'On to the prizes' : 'Start the next round now'}
    </button>
    {#if next.type === 'prizes' && !ended_early && !story}
      <button class="button" onclick={() => connection.act({ type: 'add_set', rounds })}>
        Add a set
      </button>
    {/if}
  </div>
{/if}
