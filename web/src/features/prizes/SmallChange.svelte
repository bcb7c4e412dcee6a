<!-- @component Rounds the payouts, on screen and on paper alike. This browser remembers the choice. -->
<script lang="ts" module>
  import type { Payout } from '../../lib/protocol';
  import { stored } from '../../lib/storage';

  const kept = stored('rounded', (found) => found === true);
  const choice = $state({ rounded: kept.read() });

  export function owed({ cents, rounded_cents }: Payout): number {
    return choice.rounded ? rounded_cents : cents;
  }
</script>

<script lang="ts">
  import Switch from '../../components/Switch.svelte';

  const { payouts }: { payouts: Payout[] } = $props();
</script>

{#if payouts.some(({ cents, rounded_cents }) => cents !== rounded_cents)}
  <Switch
    label="No small change"
    hint="Same total. The prize list keeps the exact amounts."
    bind:checked={() => choice.rounded, (on) => kept.write((choice.rounded = on))}
  />
{/if}
