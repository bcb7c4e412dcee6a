<!-- @component A bar chart that is also a table, so that it reads aloud and grows with the text. -->
<script lang="ts" module>
  export interface Bar {
    label: string;
    chance: number;
    /** Beside the label, such as "75 ways". */
    note?: string;
  }
</script>

<script lang="ts">
  import { percent } from './wording';

  const { caption, bars }: { caption: string; bars: Bar[] } = $props();
  const longest = $derived(Math.max(...bars.map(({ chance }) => chance)));
</script>

<table>
  <caption>{caption}</caption>
  <tbody>
    {#each bars as { label, chance, note } (label)}
      <tr>
        <th scope="row">
          {label}
          {#if note}<span class="muted">({note})</span>{/if}
          <svg aria-hidden="true">
            <rect width="{chance && Math.max(1, (100 * chance) / longest)}%" height="12" rx="3" />
          </svg>
        </th>
        <td>{percent(chance)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.25;
  }

  caption {
    font-weight: 700;
    text-align: left;
  }

  th {
    width: 100%;
    padding: 10px 0 0;
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }

  td {
    padding: 0 0 0 10px;
    font-weight: 700;
    line-height: 1;
    text-align: right;
    vertical-align: bottom;
  }

  svg {
    display: block;
    width: 100%;
    height: 14px;
    margin-top: 3px;
    fill: var(--second);
  }
</style>
