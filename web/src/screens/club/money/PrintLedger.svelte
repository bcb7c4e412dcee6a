<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import Select from '../../../components/Select.svelte';
  import Paper from '../../../features/print/Paper.svelte';
  import type { EntryView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';

  const { club, onclose }: { club: Club; onclose: () => void } = $props();
  let chosen = $state<string>();

  const yearOf = ({ date }: EntryView): string => date.slice(0, 4);
  const cell = (cents: number): string => (cents ? club.money(cents) : '');
  const total = (entries: EntryView[], column: 'fund' | 'owed'): string =>
    club.money(entries.reduce((sum, entry) => sum + entry[column], 0));
  const debts = $derived(club.view.people.filter(({ owes }) => owes));
</script>

{#snippet sums(label: string, entries: EntryView[])}
  <tr>
    <th class="words" colspan="2">{label}</th>
    <th>{total(entries, 'fund')}</th>
    <th>{total(entries, 'owed')}</th>
  </tr>
{/snippet}

<Dialog title="Print the ledger" {onclose}>
  <Awaited ask={() => club.ask({ type: 'ledger', most: 2 ** 30 })}>
    {#snippet children({ entries, cash })}
      {const years = $derived([...new Set(entries.map(yearOf))].sort().reverse())}
      {const year = $derived(chosen ?? years[0] ?? club.view.today.slice(0, 4))}
      {#if years.length > 1}
        <Select
          label="Year"
          options={years.map((it) => [it, it] as const)}
          value={year}
          onchange={(it) => (chosen = it)}
        />
      {/if}
      <Paper pages={[year]} flowing>
        {#snippet page(year)}
          {const own = $derived(entries.filter((it) => yearOf(it) === year).reverse())}
          <h1>{club.view.settings.name}: {year}</h1>
          <table>
            <thead>
              <tr><th>Date</th><th class="words">What</th><th>Fund</th><th>Owed</th></tr>
            </thead>
            <tbody>
              {@render sums(
                'Opening balance',
                entries.filter((it) => yearOf(it) < year),
              )}
              {#each own.sort((a, b) => a.date.localeCompare(b.date)) as entry (entry.entry)}
                <tr>
                  <td class="whole">{entry.day}</td>
                  <td class="words">
                    {[entry.what, entry.person !== null && club.name(entry.person), entry.note]
                      .filter(Boolean)
                      .join(' · ')}
                  </td>
                  <td class="whole">{cell(entry.fund)}</td>
                  <td class="whole">{cell(entry.owed)}</td>
                </tr>
              {/each}
              {@render sums(
                'Balance',
                entries.filter((it) => yearOf(it) <= year),
              )}
            </tbody>
          </table>
          <p>Today the cash box should hold <b>{club.money(cash)}</b>.</p>
          {#each debts as { person, name, owes } (person)}
            <p>
              {name}
              {Number(owes) > 0 ? 'owes' : 'is ahead by'}
              {club.money(Math.abs(Number(owes)))}.
            </p>
          {/each}
        {/snippet}
      </Paper>
    {/snippet}
  </Awaited>
</Dialog>

<style>
  .whole,
  th {
    white-space: nowrap;
  }
</style>
