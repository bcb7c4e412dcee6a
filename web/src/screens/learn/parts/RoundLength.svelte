<!-- @component How many rolls a round takes: the shape of it, and the same in figures. -->
<script lang="ts">
  import Fold from '../../../components/Fold.svelte';
  import type { RoundOdds } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import { bands, roundStep } from './bands';
  import Bars from './Bars.svelte';
  import { figure, percent } from './wording';

  const MOST_BARS = 12;

  const { round }: { round: RoundOdds } = $props();
  const { exactly } = $derived(round.by_rolls);
  const span = $derived(exactly.length);
  const peak = $derived(Math.max(...exactly));
  const outline = $derived(
    `M0 1${exactly.map((chance) => `V${(1 - chance / peak).toFixed(3)}h1`).join('')}V1z`,
  );
  const step = $derived(roundStep(span, 4));
  const ticks = $derived(
    Array.from({ length: Math.ceil((span * 0.93) / step) }, (_, i) => i * step),
  );
  const across = (rolls: number): string => `${(100 * (rolls + 0.5)) / span}%`;
  const likeliest = $derived(
    `The most likely length is ${count(exactly.indexOf(peak), 'roll')}, in ${percent(peak)} of rounds.`,
  );
  const width = $derived(roundStep(span, MOST_BARS));
</script>

<figure class="card">
  <figcaption><b>Rolls in a round.</b> The higher the hill, the more often.</figcaption>
  <div role="img" aria-label="A chart of the rolls in a round. {likeliest}">
    <svg class="hill" viewBox="0 0 {span} 1" preserveAspectRatio="none">
      <path d={outline} />
      <line x1={round.rolls + 0.5} x2={round.rolls + 0.5} y2="1" />
    </svg>
    <svg class="axis">
      {#each ticks as tick (tick)}
        <line x1={across(tick)} x2={across(tick)} y2="6" />
        <text x={across(tick)} y="1.3em">{tick}</text>
      {/each}
    </svg>
  </div>
  <p class="muted">The dashed line is the average, {figure(round.rolls)}. {likeliest}</p>
</figure>
<Fold title="The same chart in numbers">
  <Bars
    caption="Rolls in a round"
    bars={bands(round.by_rolls, 'roll', { width, most: MOST_BARS })}
  />
</Fold>

<style>
  figure {
    margin: 0;
  }

  div {
    margin: 12px 4px 6px;
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  .hill {
    height: 150px;
  }

  .hill path {
    fill: var(--second);
    fill-opacity: 0.35;
    stroke: var(--second);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .hill line {
    stroke: var(--ink);
    stroke-width: 3;
    stroke-dasharray: 7 5;
    vector-effect: non-scaling-stroke;
  }

  .axis {
    height: 1.6em;
    border-top: 2px solid var(--outline);
    font-size: min(1rem, 7vw);
    text-anchor: middle;
    fill: currentColor;
  }

  .axis line {
    stroke: var(--outline);
    stroke-width: 2;
  }
</style>
