<!-- @component The ledger: the fund, who owes, and each entry. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import type { PersonView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import SaveFile from '../SaveFile.svelte';
  import Entries from './Entries.svelte';
  import EntryDialog from './EntryDialog.svelte';

  const { club }: { club: Club } = $props();

  const PART = 30;
  let most = $state(PART);
  const unsettled = $derived(club.view.people.filter(({ owes }) => owes));
  let open = $state.raw<'entry' | 'print' | PersonView>();
  const close = (): undefined => (open = undefined);
</script>

<Awaited ask={() => club.ask({ type: 'ledger', most })}>
  {#snippet children({ fund, cash, owed, entries, has_more })}
    <section class="felt centred" aria-label="The fund">
      <p>In the fund</p>
      <p class="display">{club.money(fund)}</p>
      {#if owed}
        <p>
          {club.money(cash)} in the cash box,
          {owed > 0
            ? `and ${club.money(owed)} still owed`
            : `of which ${club.money(-owed)} was paid ahead`}
        </p>
      {/if}
    </section>
    <button class="button primary" onclick={() => (open = 'entry')}>Add an entry</button>
    {#if unsettled.length}
      <h2>Who owes</h2>
      <Lines label="Who owes">
        {#each unsettled as person (person.person)}
          {const owes = $derived(person.owes ?? 0)}
          {#if owes > 0}
            <Line title={person.name} figure={club.money(owes)}>
              <button
                class="button"
                aria-label="Paid: {person.name}"
                onclick={() => (open = person)}
              >
                Paid
              </button>
            </Line>
          {:else}
            <Line title={person.name} figure="{club.money(-owes)} ahead" />
          {/if}
        {/each}
      </Lines>
    {/if}
    {#if entries.length}
      <h2>Entries</h2>
      <Entries {club} {entries} />
      {#if has_more}
        <button class="button quiet" onclick={() => (most += 4 * PART)}>Show more</button>
      {/if}
    {:else}
      <p>
        Money left after a night’s prizes is added here for you. To set how much everyone chips in,
        open the house rules under Club settings.
      </p>
    {/if}
    <div class="row fill">
      <button class="button" onclick={() => (open = 'print')}>Print the ledger</button>
      <SaveFile
        label="Download as CSV"
        name="bunco-ledger.csv"
        type="text/csv"
        text={() => club.ask({ type: 'ledger_csv' })}
      />
    </div>
  {/snippet}
</Awaited>

{#if open === 'print'}
  {#await import('./PrintLedger.svelte') then { default: PrintLedger }}
    <PrintLedger {club} onclose={close} />
  {/await}
{:else if open}
  <EntryDialog {club} payer={open === 'entry' ? undefined : open} onclose={close} />
{/if}

<style>
  .display {
    font-size: 2.2rem;
    color: var(--gold);
  }
</style>
