<!-- @component Where the pot went. Nothing, when no money was played for. -->
<script lang="ts">
  import type { Results } from '../../lib/protocol';
  import { money } from '../../lib/words';

  const { results }: { results: Results } = $props();
  const { total, kept, unawarded } = $derived(results.pot);
  const parts = $derived(
    [
      { what: 'in prizes', cents: total - kept - unawarded },
      { what: results.kept_for ? `for ${results.kept_for}` : 'set aside', cents: kept },
      { what: 'not won', cents: unawarded },
    ]
      .filter(({ cents }) => cents > 0)
      .map(({ what, cents }) => `${money(cents, results.currency)} ${what}`),
  );
</script>

{#if total}
  <p class="centred">
    <b>The pot of {money(total, results.currency)}:</b>
    {kept || unawarded ? parts.join(' + ') : 'all of it in prizes'}
  </p>
{/if}
