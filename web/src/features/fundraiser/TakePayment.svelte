<!-- @component An amount, and one tap for how it was paid. -->
<script lang="ts">
  import Field from '../../components/Field.svelte';
  import type { PaidBy, Payment } from '../../lib/protocol';
  import { centsIn, typedAmount } from '../../lib/typed';

  const { due, onpaid }: { due: number; onpaid: (payment: Payment) => void } = $props();
  const WAYS = { cash: 'Cash', check: 'Check', card: 'Card', nothing: 'No charge' };
  let amount = $derived(typedAmount(due));
  let error = $state<string>();

  function take(by: PaidBy): void {
    const cents = by === 'nothing' ? 0 : centsIn(amount) || undefined;
    if (cents === undefined) error = 'Type it like 25 or 12.50.';
    else onpaid({ by, cents });
  }
</script>

<Field label="Amount" inputmode="decimal" {error} bind:value={amount} />
<div class="row fill">
  {#each Object.entries(WAYS) as [by, label] (by)}
    <button class={['button', { gold: by !== 'nothing' }]} onclick={() => take(by as PaidBy)}>
      {label}
    </button>
  {/each}
</div>
