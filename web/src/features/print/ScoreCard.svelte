<!-- @component One player's card: a column for each round, and boxes for her totals. -->
<script lang="ts" module>
  export interface Holder {
    name?: string;
    /** Where she sits first. */
    seat?: string;
  }
</script>

<script lang="ts">
  import type { Column } from '../../lib/protocol';
  import { setName, times, type Round } from './layout';
  import Target from './Target.svelte';

  interface Props {
    holder: Holder;
    bands: Round[][];
    /** How many columns a band has room for. */
    across: number;
    rows: string[];
    totals: Column[];
  }

  const { holder, bands, across, rows, totals }: Props = $props();
</script>

<section>
  <header>
    <h1>Bunco</h1>
    <div class="grow">
      {#if holder.name}
        <p class="name"><bdi>{holder.name}</bdi></p>
      {:else}
        <p class="blank">Name</p>
      {/if}
      {#if holder.seat}<p>{holder.seat}</p>{/if}
    </div>
  </header>
  {#each bands as rounds, band (band)}
    <div class={['band', { narrow: across > 8 }]} style:--across={across}>
      <b class="label">{setName(rounds) || 'Round'}</b>
      {#each times(across, (i) => rounds[i]) as round, i (i)}
        <b class={{ round }}>
          {#if round}{round.number} <Target face={round.target} />{/if}
        </b>
      {/each}
      {#each rows as row (row)}
        <span class="label">{row}</span>
        {#each rounds as round (round)}<span></span>{/each}
      {/each}
    </div>
  {/each}
  <footer>
    <b>Totals</b>
    {#each totals as column (column.count)}<span>{column.label}</span>{/each}
  </footer>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2.5mm;
    min-height: 0;
  }

  header {
    display: flex;
    align-items: center;
    gap: 8mm;
    min-height: 13mm;
    text-align: right;
  }

  .name {
    font-size: 20pt;
    font-weight: 700;
    line-height: 1.1;
  }

  .blank {
    padding-top: 5mm;
    border-bottom: var(--rule);
    text-align: left;
  }

  .band {
    display: grid;
    flex: 1;
    grid-template: 9mm / 30mm repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: 1fr;
  }

  .band > :is(span, .label, .round) {
    display: flex;
    align-items: center;
    margin: 0 -1px -1px 0;
    border: 1px solid #000;
    white-space: nowrap;
  }

  .label {
    grid-column: 1;
    padding-left: 2mm;
  }

  .round {
    justify-content: center;
    gap: 2mm;
  }

  .narrow {
    grid-template-rows: 14mm;
  }

  .narrow .round {
    flex-direction: column;
    gap: 0;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 2mm;
  }

  footer b {
    width: 28mm;
    padding-left: 2mm;
  }

  footer span {
    flex: 1;
    height: 14mm;
    padding: 0.5mm 1.5mm;
    border: var(--bold-rule);
    border-radius: 2mm;
    font-size: 12pt;
  }
</style>
