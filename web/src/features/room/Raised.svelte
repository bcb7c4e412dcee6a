<!-- @component What has been raised so far, and what the 50/50 would pay. -->
<script lang="ts">
  import { money } from '../../lib/words';

  interface Props {
    raised: number | undefined;
    cause: string | undefined;
    jackpot?: number;
    currency: string;
  }

  const { raised, cause, jackpot, currency }: Props = $props();
</script>

{#if raised || jackpot}
  <p class="row display">
    {#if raised}<span>{money(raised, currency)} raised for <bdi>{cause}</bdi></span>{/if}
    {#if jackpot}<span>50/50 jackpot: {money(jackpot, currency)}</span>{/if}
  </p>
{/if}

<style>
  p {
    justify-content: space-around;
    gap: 0.2em 1.5em;
    font-size: 1.3em;
    text-align: center;
  }
</style>
