<!-- @component Counts one kind of roll, such as Buncos, for each person at a table. -->
<script lang="ts">
  import type { ButtonView, SeatTally, Who } from '../../lib/protocol';
  import Name from './Name.svelte';

  interface Props {
    seats: Who[];
    kind: ButtonView;
    tallies: SeatTally[];
    onchange: (tallies: SeatTally[]) => void;
  }

  const { seats, kind, tallies, onchange }: Props = $props();
  const label = $derived(kind.label.replace(/!$/, ''));
</script>

<fieldset>
  <legend>{label}: who rolled one?</legend>
  {#each seats as who, seat (seat)}
    {const hers = $derived(tallies.filter((it) => it.seat === seat && it.button === kind.button))}
    <div class={{ some: hers.length }}>
      <b class="grow"><Name {who} /></b>
      {#if hers.length}
        <button
          type="button"
          class="button"
          aria-label="{label}: one fewer for {who.name}"
          onclick={() => onchange(tallies.filter((it) => it !== hers[hers.length - 1]))}
        >
          −
        </button>
      {/if}
      <output class="display" aria-label="{label}: {who.name}">{hers.length || ''}</output>
      <button
        type="button"
        class="button"
        aria-label="{label}: one more for {who.name}"
        onclick={() => onchange([...tallies, { seat, button: kind.button }])}
      >
        +
      </button>
    </div>
  {/each}
</fieldset>

<style>
  legend {
    margin-bottom: 4px;
    font-weight: 700;
  }

  div {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 2px;
    padding: 2px 2px 2px 12px;
    border-radius: 26px;
  }

  .some {
    background: var(--highlight);
  }

  output {
    min-width: 1.2em;
    font-size: 1.3rem;
    text-align: center;
  }

  .button {
    padding: 0;
    font-size: 26px;
  }
</style>
