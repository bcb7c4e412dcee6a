<!-- @component Counts one kind of roll, such as Buncos, for each person at a table. -->
<script lang="ts">
  import type { ButtonView, SeatTally, Who } from '../../lib/protocol';
  import Name from './Name.svelte';
  import { countOf } from './tallies';
  import { buttonName, earnedBy } from './wording';

  interface Props {
    seats: Who[];
    kind: ButtonView;
    tallies: SeatTally[];
    onchange: (one: SeatTally, count: number) => void;
  }

  const { seats, kind, tallies, onchange }: Props = $props();
  const label = $derived(buttonName(kind));
</script>

<fieldset>
  <legend>{label}: who {earnedBy(kind)} one?</legend>
  {#each seats as who, seat (seat)}
    {const one = $derived({ seat, button: kind.button })}
    {const hers = $derived(countOf(tallies, one))}
    <div class={{ some: hers }}>
      <b class="grow"><Name {who} short /></b>
      {#if hers}
        <button
          type="button"
          class="button"
          data-repeats
          aria-label="{label}: one fewer for {who.name}"
          onclick={() => onchange(one, hers - 1)}
        >
          −
        </button>
      {/if}
      <output class="display" aria-label="{label}: {who.name}">{hers || ''}</output>
      <button
        type="button"
        class="button"
        data-repeats
        aria-label="{label}: one more for {who.name}"
        onclick={() => onchange(one, hers + 1)}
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
