<!-- @component One guest's phone, email and notes, for a host to use or change. -->
<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestDetails, GuestId } from '../../lib/protocol';
  import { facts } from './details';
  import DetailsFields from './DetailsFields.svelte';
  import { hostToken } from './parties';

  const { connection, guest, name }: { connection: Connection; guest: GuestId; name: string } =
    $props();
  let saves = $state(0);
  let editing = $state(false);
  /** It outlasts the form, so that Back loses nothing. */
  let changes = $state.raw<GuestDetails>({});
  let error = $state('');
  let busy = $state(false);

  async function load(): Promise<GuestDetails> {
    // Read, so that each save asks again.
    void saves;
    return (await backend.guestDetails(connection.party, hostToken(connection)))[guest] ?? {};
  }

  async function save(details: GuestDetails): Promise<void> {
    if (busy) return;
    [busy, error] = [true, ''];
    try {
      details.tickets ||= undefined;
      await backend.saveGuestDetails(connection.party, hostToken(connection), { [guest]: details });
      [editing, changes] = [false, {}];
      saves += 1;
    } catch (problem) {
      error = problemOf(problem).message;
    }
    busy = false;
  }

  /** The first number, if there are several. */
  const dialed = (phone: string): string | undefined =>
    /\+?\d[\d\s().-]{5,}/.exec(phone)?.[0].replace(/[^+\d]/g, '');
  const mailed = (email: string): string | undefined => /[\w.+'-]+@[\w.-]+/.exec(email)?.[0];
</script>

{#snippet contact(verb: string, scheme: string, text: string, target?: string)}
  {#if target}<a class="button" href="{scheme}:{target}">{verb} {text}</a>{:else}<p>{text}</p>{/if}
{/snippet}

<Awaited ask={load}>
  {#snippet children(details)}
    {const { phone, email } = $derived(details)}
    {#if facts(details).length}<p>{facts(details).join(' · ')}</p>{/if}
    {#if phone}{@render contact('Call', 'tel', phone, dialed(phone))}{/if}
    {#if email}{@render contact('Write to', 'mailto', email, mailed(email))}{/if}
    <button class="button" onclick={() => (editing = true)}>
      {Object.keys(details).length ? 'Change her details' : 'Add a phone, email or note'}
    </button>
    {#if editing}
      <Dialog title="Details for {name}" onclose={() => (editing = false)}>
        <p class="muted">Only hosts and co-hosts see these.</p>
        <DetailsFields
          details={{ ...details, ...changes }}
          onchange={(change) => (changes = { ...changes, ...change })}
        />
        {#if error}<p class="error" role="alert">{error}</p>{/if}
        <button
          class="button primary"
          aria-busy={busy}
          onclick={() => save({ ...details, ...changes })}
        >
          Save
        </button>
      </Dialog>
    {/if}
  {/snippet}
</Awaited>

<style>
  a,
  p {
    overflow-wrap: anywhere;
  }
</style>
