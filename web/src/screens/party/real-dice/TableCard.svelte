<!-- @component One table: two taps name its winners. It keeps its size, so no tap goes astray. -->
<script lang="ts">
  import Icon from '../../../components/Icon.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { SheetView, View } from '../../../lib/protocol';
  import { tableName } from '../../../lib/words';

  import Report from '../../../features/real-dice/Report.svelte';
  import { outcome, tallyLines } from '../../../features/real-dice/wording';
  import { sheetKey } from './score-sheets';

  interface Props {
    connection: Connection;
    view: View;
    sheet: SheetView;
    onopen: () => void;
  }

  const { connection, view, sheet, onopen }: Props = $props();
  const { round, table, scored, sides, revision: seen } = $derived(sheet);
  const reported = $derived(sheet.winner !== null);
  const needsPoints = $derived(view.party.needs_points);

  const name = $derived(tableName(table));
  const more = $derived(reported ? 'Change' : 'More');
  const note = $derived(scored && !reported ? sides.map(({ score }) => score).join(' to ') : '');
</script>

<section class={['card', { reported }]} aria-label={name}>
  <header>
    <div class="grow">
      <h2>{name}</h2>
      <span class="muted">{note}</span>
    </div>
    <button class="button quiet" aria-label="{more}: {name}" onclick={onopen}>{more}</button>
  </header>
  <div class="faces">
    <div class={{ covered: reported }} hidden={reported && needsPoints}>
      {#key sheetKey(sheet)}
        <Report
          verb="Save"
          sheet={reported ? { ...sheet, winner: null } : sheet}
          {needsPoints}
          quick={!needsPoints}
          onreport={(change) => connection.send({ type: 'score', round, table, change, seen })}
        />
      {/key}
    </div>
    {#if reported}
      <div class="result">
        <Icon name="check" size="2em" />
        <p class="grow">
          <b>{outcome(sheet)}</b>
          {#each tallyLines(sheet) as line (line)}<br />{line}{/each}
        </p>
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    padding: 0 10px 10px;
  }

  .reported {
    background: var(--highlight);
  }

  header,
  .result {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-left: 4px;
  }

  h2 {
    display: inline;
    margin-right: 4px;
    font-size: 1.1rem;
  }

  span {
    white-space: nowrap;
  }

  .faces {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .faces > div {
    grid-area: 1 / 1;
    overflow-wrap: anywhere;
  }

  .covered {
    visibility: hidden;
  }
</style>
