<!-- @component A person's details, and what an organizer can do about her. -->
<script lang="ts">
  import type { Action, PersonView } from '../../../lib/club-protocol';
  import { toast } from '../../../lib/toast.svelte';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import MessageDialog from '../messages/MessageDialog.svelte';
  import EditPerson from './EditPerson.svelte';

  const { club, person }: { club: Club; person: PersonView } = $props();
  const about = $derived({ person: person.person });
  const { phone, email, note } = $derived(person.private?.details ?? {});
  const isListed = $derived(!person.left && person.role !== 'guest');
  const role = $derived(person.left ? `Former ${person.role}` : person.role);

  interface Question {
    title: string;
    consequence: string;
    action: Action;
    then: () => unknown;
  }

  let open = $state<'edit' | 'link' | Question>();
  const close = (): undefined => (open = undefined);

  const replace = (): Question => ({
    title: 'Replace her link?',
    consequence: 'The old one stops working, and so does her calendar subscription.',
    action: { type: 'replace_link', ...about },
    then: () => (open = 'link'),
  });
  const erase = (): Question => ({
    title: 'Erase her details?',
    consequence: 'Her phone, email and note are erased for good. Her name and her results stay.',
    action: { type: 'erase_details', ...about },
    then: () => toast('Her details are erased.'),
  });
  const leave = (): Question => ({
    title: 'Has she left the club?',
    consequence: 'Her turns to host go to others. Her results stay, and you can bring her back.',
    action: { type: 'set_left', ...about, left: true },
    then: () => toast(`${person.name} is under “Guests and former members”.`),
  });
</script>

<p>
  <span class="role">{role}</span>{[phone, email, note]
    .map((it) => (it ? ` · ${it}` : ''))
    .join('')}
</p>
<div class="row fill">
  <button class="button" onclick={() => (open = 'edit')}>Edit</button>
  {#if isListed && !club.onDevice}
    <button class="button" onclick={() => (open = 'link')}>Send her link</button>
    <button class="button" onclick={() => (open = replace())}>Replace her link</button>
  {/if}
  {#if isListed}
    <button class="button" onclick={() => (open = leave())}>She has left</button>
  {:else if person.left}
    <button class="button" onclick={() => club.act({ type: 'set_left', ...about, left: false })}>
      Bring her back
    </button>
  {/if}
  {#if phone || email || note}
    <button class="button" onclick={() => (open = erase())}>Erase her details</button>
  {/if}
</div>

{#if open === 'edit'}
  <EditPerson {club} {person} onclose={close} />
{:else if open === 'link'}
  <MessageDialog {club} topic={{ about: 'link', ...about }} onclose={close} />
{:else if open}
  {const { title, consequence, action, then } = $derived(open)}
  <Form {club} {title} submit="Yes" action={() => action} ondone={then} onclose={close}>
    <p>{consequence}</p>
  </Form>
{/if}

<style>
  .role {
    text-transform: capitalize;
  }
</style>
