<!-- @component Everyone's tallies, perhaps with empty columns to carry on in. -->
<script lang="ts">
  import type { Column, Standing } from '../../lib/protocol';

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
      {#each columns as column (column.count)}<th>{column.label}</th>{/each}
      {#each blanks as blank (blank)}<th class="blank">{blank}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each standings as row (row.who.guest)}
      <tr>
        <td>{row.place}</td>
        <th class="words">
          <bdi>{row.who.name}</bdi>{row.who.kind === 'computer' ? ' (computer)' : ''}
        </th>
        {#each columns as column (column.count)}<td>{row[column.count] ?? 0}</td>{/each}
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
