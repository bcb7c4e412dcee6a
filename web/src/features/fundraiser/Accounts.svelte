<!-- @component What came in and what goes out, on screen, on one page and as CSV. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import type { Accounts, Takings } from '../../lib/protocol';
  import { download } from '../../lib/sharing';
  import { toast } from '../../lib/toast.svelte';
  import { count, money } from '../../lib/words';
  import { hostToken } from '../hosting/parties';
  import Paper from '../print/Paper.svelte';
  import AddEntry from './AddEntry.svelte';
  import type { ToolProps } from './tool';

  const { connection, view }: ToolProps = $props();
  const { occasion, rules } = $derived(view.party);
  const accounts = $derived(view.desk?.accounts);
  const sum = (cents: number): string => money(cents, rules.currency);
  const KINDS = [
    ['donation', 'Add a donation'],
    ['fifty_fifty', 'Add 50/50 sales'],
    ['expense', 'Add an expense'],
  ] as const;
  let open = $state<Takings | 'print' | number>();
  const close = (): undefined => (open = undefined);

  async function saveSheet(): Promise<void> {
    try {
      const file = await backend.accounts(connection.party, hostToken(connection));
      download(new File([file], 'bunco-accounts.csv', { type: file.type }));
    } catch (error) {
      toast(problemOf(error).message);
    }
  }

  function reverse(entry: number): void {
    close();
    void connection.act({ type: 'reverse', entry });
  }
</script>

{#snippet totals({ lines, net }: Accounts)}
  <table>
    <tbody>
      {#each lines as { label, cents } (label)}
        <tr><th class="words">{label}</th><td>{sum(cents)}</td></tr>
      {/each}
      <tr class="net"><th class="words">Net</th><td>{sum(net)}</td></tr>
    </tbody>
  </table>
{/snippet}

{#snippet unpaid({ unpaid }: Accounts)}
  {#if unpaid && (occasion?.ticket_price || rules.stake)}
    <p>{count(unpaid, 'guest is', 'guests are')} here but not marked paid, so not counted.</p>
  {/if}
{/snippet}

{#if accounts}
  <div class="card figures">{@render totals(accounts)}</div>
  {@render unpaid(accounts)}
{:else}
  <p>Tickets come here from the door. Set their price under Name and picture.</p>
{/if}
<div class="row fill">
  {#each KINDS as [kind, label] (kind)}
    <button class="button" onclick={() => (open = kind)}>{label}</button>
  {/each}
</div>
{#if accounts}
  <div class="row fill">
    <button class="button gold" onclick={() => (open = 'print')}>Print</button>
    <button class="button" onclick={saveSheet}>Download as CSV</button>
  </div>
  <ul class="plain-list" aria-label="Entries">
    {#each [...accounts.entries.entries()].reverse() as [entry, it] (entry)}
      <li class="row">
        <span class="grow">
          {it.label}: <b>{sum(it.cents)}</b> <bdi class="muted">{it.note}</bdi>
        </span>
        {#if it.can_reverse}
          <button class="button quiet" onclick={() => (open = entry)}>Take back</button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

{#if typeof open === 'number'}
  {const entry = $derived(open)}
  <Confirm
    title="Take back {sum(accounts?.entries[entry]?.cents ?? 0)}?"
    consequence="It stays in the accounts, and a new entry cancels it."
    yes="Yes, take it back"
    onyes={() => reverse(entry)}
    onclose={close}
  />
{:else if open === 'print'}
  <Dialog title="The treasurer’s page" onclose={close}>
    <Paper pages={accounts ? [accounts] : []}>
      {#snippet page(accounts)}
        <h1>{occasion?.name || 'Bunco'}: accounts</h1>
        <p>
          {[occasion?.date, occasion?.cause && `For ${occasion.cause}`].filter(Boolean).join(' · ')}
        </p>
        {@render totals(accounts)}
        {@render unpaid(accounts)}
        <p class="signed">Counted by</p>
        <p class="signed">Checked by</p>
      {/snippet}
    </Paper>
  </Dialog>
{:else if open}
  <AddEntry {connection} kind={open} onclose={close} />
{/if}

<style>
  th {
    font-weight: inherit;
  }

  td {
    white-space: nowrap;
  }

  .net {
    font-weight: 700;
  }

  .signed {
    padding-top: 10mm;
    border-bottom: var(--rule);
  }
</style>
