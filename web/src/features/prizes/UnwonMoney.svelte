<!-- @component What to do with prize money that nobody won. -->
<script lang="ts">
  import type { Results } from '../../lib/protocol';
  import { money } from '../../lib/words';

  const { results }: { results: Results } = $props();
</script>

{#if results.pot.unawarded}
  <p class="centred muted">
    Give back the {money(results.pot.unawarded, results.currency)} that nobody won, or keep it for next
    time’s pot.
  </p>
{/if}
