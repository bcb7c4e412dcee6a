<!-- @component One player's card: a column for each round, and boxes for her totals. -->
<script lang="ts" module>
  export interface Holder {
    name?: string;
    /** Where she sits first. */
    seat?: string;
  }
</script>

<script lang="ts">
  import type { Column, Occasion } from '../../lib/protocol';
  import { setName, times, type Round } from './layout';
  import Target from './Target.svelte';

  interface Props {
    holder: Holder;
    bands: Round[][];
    /** How many columns a band has room for. */
    across: number;
    rows: string[];
    /** Row by row. */
    totals: Column[][];
    prizes: string[];
    occasion?: Occasion;
    picture?: string | null;
    /** One sponsor's. */
    message?: string;
  }

  const { holder, bands, across, rows, totals, prizes, occasion, picture, message }: Props =
    $props();
  /** More letters than a label has room for in ordinary type. */
  const isLong = (label: string): boolean => label.length > 12;
</script>

<section>
  <header>
    {#if picture}<img src={picture} alt="" />{/if}
    {#if occasion}
      <div class="occasion">
        <h2>{occasion.name || 'Bunco'}</h2>
        <p>{[occasion.date, message].filter(Boolean).join(' · ')}</p>
      </div>
    {:else}
      <h1>Bunco</h1>
    {/if}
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
      {#each rows as row, i (i)}
        <span class={['label', { long: isLong(row) }]}>{row}</span>
        {#each rounds as round (round)}<span></span>{/each}
      {/each}
    </div>
  {/each}
  {#each totals as some, i (i)}
    <footer>
      <b>{i ? '' : 'Totals'}</b>
      {#each some as { count, label } (count)}
        <span class={{ long: isLong(label) }}>{label}</span>
      {/each}
    </footer>
  {/each}
  {#if prizes.length}<p class="prizes"><b>Prizes:</b> {prizes.join(' · ')}</p>{/if}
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

  img {
    max-width: 26mm;
    max-height: 14mm;
    margin-right: -5mm;
  }

  .occasion {
    max-width: 48%;
    font-size: 9pt;
    text-align: left;
  }

  section .occasion h2 {
    font-size: 14pt;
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

  .band > .label.long,
  footer .long {
    font-size: 10pt;
    line-height: 1;
    white-space: normal;
  }

  .prizes {
    display: -webkit-box;
    flex: none;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
    font-size: 11pt;
    line-height: 1.15;
  }
</style>
