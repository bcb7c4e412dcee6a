<!-- @component Who gets what, for the person holding the envelope. -->
<script lang="ts">
  import type { Results } from '../../../lib/protocol';
  import { money } from '../../../lib/words';
  import SmallChange, { owed } from '../../../features/prizes/SmallChange.svelte';

  const { results }: { results: Results } = $props();
  const { payouts, currency } = $derived(results);

  const total = $derived(payouts.reduce((sum, { cents }) => sum + cents, 0));
</script>

{#if total}
  <section class="card stack" aria-label="Who gets what">
    <h2>Who gets what</h2>
    <ul class="plain-list">
      {#each payouts as payout (payout.who.guest)}
        {const { who, prizes, cents } = $derived(payout)}
        <li>
          <p class="grow">
            <b><bdi>{who.name}</bdi></b><br /><span class="muted">{prizes.join(', ')}</span>
          </p>
          {#if cents}<b class="display">{money(owed(payout), currency)}</b>{/if}
        </li>
      {/each}
      <li><b class="grow">In all</b> <b class="display">{money(total, currency)}</b></li>
    </ul>
    <SmallChange {payouts} />
  </section>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--gap);
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  /* The sum drops a line before a long name would break. */
  p {
    min-width: auto;
    max-width: 100%;
  }

  .display {
    margin-left: auto;
    font-size: 1.3rem;
  }
</style>
