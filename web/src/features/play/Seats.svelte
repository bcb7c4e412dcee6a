<!-- @component A felt table seen from one seat, with the dice passing to the left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FuzzyDie from '../../components/FuzzyDie.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Who } from '../../lib/protocol';
  import { heldBy, type Held } from '../../lib/travelers';

  interface Props {
    seats: readonly Who[];
    /** The viewer's seat. */
    mine: number | null;
    travelers: readonly Held[];
    holder?: number | null;
    /** Lights up the table's edge. */
    glow?: boolean;
    caption?: string;
    children: Snippet;
  }

  const {
    seats,
    mine,
    travelers,
    holder = null,
    glow = false,
    caption,
    children,
  }: Props = $props();
  const order = $derived(seats.map((_, i) => (i + (mine ?? 0)) % seats.length));
</script>

{#snippet chair(seat: number)}
  {const who = $derived(seats[seat])}
  <p class={['chair', { holder: seat === holder, ghost: who?.kind === 'ghost' }]}>
    {#if who && who.kind !== 'person'}<Icon name={who.kind} size="20px" />{/if}
    <b dir="auto">{seat === mine ? 'You' : who?.name}</b>
    {#each heldBy(travelers, who) as { caption: label, look } (look)}
      <FuzzyDie size="24px" {label} {look} />
    {/each}
    {#if seat === holder}<span class="unseen">(holding the dice)</span>{/if}
  </p>
{/snippet}

<section class={['felt', { glow }]} aria-label={caption ?? 'The table'}>
  {#if seats.length > 1}
    <div class={['others', { four: seats.length === 4 }]}>
      {#each order.slice(1) as seat (seat)}{@render chair(seat)}{/each}
    </div>
  {/if}
  <div class="middle">{@render children()}</div>
  {#if seats.length > 1}
    <div class="near">
      <span class="muted">{caption}</span>
      {@render chair(mine ?? 0)}
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 8px;
    text-align: center;
  }

  .middle {
    margin: auto 0;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 4px;
  }

  .four,
  .near {
    display: grid;
    grid-template-columns: 1fr 1fr;
    place-items: center;
  }

  .four .chair:first-child {
    grid-area: 2 / 1;
    justify-self: start;
  }

  .four .chair:nth-child(2) {
    grid-area: 1 / 1 / 2 / 3;
  }

  .four .chair:last-child {
    justify-self: end;
  }

  .four {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    row-gap: 0;
  }

  .near {
    grid-template-columns: 1fr minmax(0, auto) 1fr;
  }

  .near .muted {
    place-self: end start;
    padding-left: 6px;
    text-align: left;
  }

  .chair {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
    max-width: min(100%, 12em);
    padding: 3px 12px;
    border: 2px solid #ffffff40;
    border-radius: 1em;
    background: var(--felt-edge);
    transition: background 0.15s;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ghost {
    border-style: dashed;
    border-color: #fff9;
  }

  .holder {
    border-color: #fff;
    color: var(--plum);
    background: var(--gold);
  }
</style>
