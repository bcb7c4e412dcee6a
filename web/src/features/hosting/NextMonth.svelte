<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import HostLink from './HostLink.svelte';
  import { hostAgain } from './parties';

  const { connection }: { connection: Connection } = $props();
  let handing = $state(false);
</script>

<section class="card stack">
  <h2>Same again next month?</h2>
  <p>The next party keeps these rules and this guest list. You just tick who came.</p>
  <button class="button gold" onclick={() => hostAgain(connection)}>Set up the next party</button>
  <button class="button" onclick={() => (handing = true)}>Hand over to the next host</button>
</section>

{#if handing}<HostLink {connection} onclose={() => (handing = false)} />{/if}
