<!-- @component Everyone's tallies, perhaps with empty columns to carry on in. -->
<script lang="ts">
  import { HEADINGS, type Column } from '../../lib/columns';
  import type { Standing } from '../../lib/protocol';

  interface Props {
    standings: Standing[];
    columns: Column[];
    blanks?: string[];
  }

  const { standings, columns, blanks = [] }: Props = $props();
</script>

<table>
  <thead>
    <tr>
      <th>Place</th>
      <th class="words">Name</th>
      {#each columns as column (column)}<th>{HEADINGS[column]}</th>{/each}
      {#each blanks as blank (blank)}<th class="blank">{blank}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each standings as row (row.who.guest)}
      <tr>
        <td>{row.place}</td>
        <th class="words"><bdi>{row.who.name}</bdi></th>
        {#each columns as column (column)}<td>{row[column]}</td>{/each}
        {#each blanks as blank (blank)}<td></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .words {
    width: 100%;
  }

  td {
    overflow-wrap: normal;
  }

  .blank {
    min-width: 22mm;
  }
</style>
