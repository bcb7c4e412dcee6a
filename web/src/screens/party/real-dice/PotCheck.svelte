<!-- @component The pot as Bunco has it, for the host to count her money against. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import WhoPaid from '../../../features/prizes/WhoPaid.svelte';
  import { potSum } from '../../../features/prizes/wording';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const stakes = $derived(view.desk?.stakes);
  const unpaid = $derived(view.desk?.accounts?.unpaid);
  let open = $state(false);
</script>

{#if stakes}
  <section class="card row" aria-label="The pot">
    <p class="grow">
      <b>{potSum(stakes, view.party.rules)}</b><br />Is that what you have?
      {#if unpaid}{count(unpaid, 'guest is', 'guests are')} not marked paid.{/if}
    </p>
    <button class="button" onclick={() => (open = true)}>Change who chipped in</button>
  </section>
{/if}

{#if open}<WhoPaid {connection} {view} onclose={() => (open = false)} />{/if}

<style>
  .grow {
    flex-basis: 14rem;
  }
</style>
