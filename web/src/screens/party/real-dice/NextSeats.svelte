<!-- @component Who sits where next: by table to call out, or by name for someone who asks. -->
<script lang="ts">
  import Choice from '../../../components/Choice.svelte';
  import Finder from '../../../components/Finder.svelte';
  import type { TablePlan } from '../../../lib/protocol';
  import { tableName } from '../../../lib/words';
  import { places } from '../../../lib/places';
  import Tables from '../../../features/hosting/Tables.svelte';

  const { seating }: { seating: TablePlan[] } = $props();

  const ORDERS = [
    { value: 'table', label: 'By table' },
    { value: 'name', label: 'By name' },
  ];
  let order = $state('table');

  const people = $derived(
    places(seating).flatMap(({ who: { guest, name }, table, partner }) =>
      guest === null ? [] : [{ guest, name, table, partner }],
    ),
  );
</script>

<section class="stack" aria-label="Who sits where">
  <Choice label="Who sits where" options={ORDERS} bind:value={order} />
  {#if order === 'table'}
    <Tables {seating} />
  {:else}
    <div class="card stack">
      <Finder {people}>
        {#snippet row({ name, table, partner })}
          <div class="row grow">
            <p class="words">
              <b><bdi>{name}</bdi></b>
              {#if partner?.kind === 'ghost'}
                <span class="muted">rolls for a ghost</span>
              {:else if partner}
                <span class="muted">with <bdi>{partner.name}</bdi></span>
              {/if}
            </p>
            <b class="table">{tableName(table)}</b>
          </div>
        {/snippet}
      </Finder>
    </div>
  {/if}
</section>

<style>
  .row {
    gap: 0 8px;
  }

  span {
    display: block;
  }

  .table {
    color: var(--second);
  }
</style>
