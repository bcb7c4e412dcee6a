<!-- @component Adds one amount to the accounts. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Field from '../../components/Field.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Takings } from '../../lib/protocol';
  import { centsIn } from '../../lib/typed';

  interface Props {
    connection: Connection;
    kind: Takings;
    onclose: () => void;
  }

  const { connection, kind, onclose }: Props = $props();
  const TITLES = { donation: 'A donation', fifty_fifty: '50/50 sales', expense: 'An expense' };
  let amount = $state('');
  let note = $state('');
  let error = $state('');
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const cents = centsIn(amount);
    busy = true;
    error = cents
      ? ((await connection.send({ type: 'enter', kind, cents, note }))?.message ?? '')
      : 'Type an amount like 25 or 12.50.';
    busy = false;
    if (!error) onclose();
  }
</script>

<Dialog title={TITLES[kind]} {onclose}>
  <form class="stack" {onsubmit}>
    {#if kind === 'fifty_fifty'}<p>Add only what has come in since you last added any.</p>{/if}
    <Field label="Amount" inputmode="decimal" bind:value={amount} />
    <Field label="Note" hint="Who or what for, if you like" bind:value={note} />
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" aria-busy={busy}>{busy ? 'Saving…' : 'Save'}</button>
  </form>
</Dialog>
