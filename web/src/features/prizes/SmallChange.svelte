<!-- @component Rounds payouts that the rules do not, only in a browser that already had this on. -->
<script lang="ts" module>
  import type { Payout } from '../../lib/protocol';
  import { noSmallChange } from './rounded';

  const wasOn = noSmallChange.read();
  const choice = $state({ rounded: wasOn });

  export function owed({ cents, rounded_cents }: Payout): number {
    return choice.rounded ? rounded_cents : cents;
  }
</script>

<script lang="ts">
  import Switch from '../../components/Switch.svelte';

  const { payouts }: { payouts: Payout[] } = $props();
</script>

{#if wasOn && payouts.some(({ cents, rounded_cents }) => cents !== rounded_cents)}
  <Switch
    label="No small change"
    hint="Same total. The prize list keeps the exact amounts."
    bind:checked={() => choice.rounded, (on) => noSmallChange.write((choice.rounded = on))}
  />
{/if}
