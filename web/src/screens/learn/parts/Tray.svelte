<!-- @component Practice dice on the felt, with what they came to and why. -->
<script lang="ts">
  import Dice from '../../../components/Dice.svelte';
  import type { Hand } from './hand.svelte';

  interface Props {
    hand: Hand;
    hits: readonly boolean[];
    headline: string;
    detail: string;
    /** The detail is never more than a line. */
    brief?: boolean;
  }

  const { hand, hits, headline, detail, brief = false }: Props = $props();
</script>

<div class="felt centred">
  <Dice faces={hand.faces} {hits} rolling={hand.rolling} />
  <div role="status" class={{ brief }}>
    {#if !hand.rolling}
      <p class="display">{headline}</p>
      <p>{detail}</p>
    {/if}
  </div>
</div>

<style>
  .felt {
    --die: min(19vw, 80px);
  }

  /* Room for the longest message, so that the button stays under the thumb. */
  [role='status'] {
    display: grid;
    align-content: center;
    min-height: 6.2rem;
    margin-top: 10px;
    line-height: 1.3;
  }

  [role='status'].brief {
    min-height: 3.2rem;
  }

  .display {
    margin-bottom: 4px;
    font-size: 1.25rem;
  }

  @media (max-width: 20.5em) {
    [role='status'] {
      min-height: 7.5rem;
    }
  }
</style>
