<!-- @component A head count to type or step. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { countIn } from '../../../lib/typed';

  interface Props {
    start: number;
    most: number;
    /** Gets nothing while the box holds no head count. */
    onchange: (guests: number | undefined) => void;
  }

  const { start, most, onchange }: Props = $props();
  const FEWEST = 2;
  const id = $props.id();

  let typed = $state(untrack(() => String(start)));
  let lastGood = $state(untrack(() => start));
  let isBad = $state(false);

  function take(text: string): void {
    const guests = countIn(text.replace(/,(?=\d{3}\s*$)/, '')) ?? 0;
    [typed, isBad] = [text, guests < FEWEST || guests > most];
    if (!isBad) lastGood = guests;
    onchange(isBad ? undefined : guests);
  }
</script>

{#snippet step(by: number, label: string, sign: string)}
  {const next = $derived(Math.min(most, Math.max(FEWEST, lastGood + by)))}
  <button
    class="button display"
    aria-label={label}
    aria-disabled={!isBad && next === lastGood}
    data-repeats
    onclick={() => take(String(next))}
  >
    {sign}
  </button>
{/snippet}

<div>
  <label for={id}>How many guests?</label>
  <p id="{id}-hint" class="muted">Count yourself if you’re playing.</p>
  <div class="row">
    {@render step(-1, 'One fewer', '−')}
    <input
      {id}
      class="input display"
      inputmode="numeric"
      autocomplete="off"
      aria-invalid={isBad}
      aria-describedby="{id}-{isBad ? 'error' : 'hint'}"
      bind:value={() => typed, take}
    />
    {@render step(1, 'One more', '+')}
  </div>
  {#if isBad}
    <p id="{id}-error" class="error" role="alert">
      Type a whole number from {FEWEST} to {most.toLocaleString('en')}.
    </p>
  {/if}
</div>

<style>
  label {
    font-weight: 700;
  }

  .row {
    flex-wrap: nowrap;
    margin: 6px 0 4px;
  }

  .button,
  .input {
    min-height: 56px;
    padding: 0;
    font-size: 1.6rem;
    text-align: center;
  }

  .button {
    flex: 0 0 64px;
    touch-action: manipulation;
  }
</style>
