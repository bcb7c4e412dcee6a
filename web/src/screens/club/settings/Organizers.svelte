<!-- @component Adding an organizer, and handing the club over. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import Field from '../../../components/Field.svelte';
  import PrivateLink from '../../../features/hosting/PrivateLink.svelte';
  import type { OrganizerView } from '../../../lib/club-protocol';
  import { randomToken } from '../../../lib/keys';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import Line from '../Line.svelte';

  const { club }: { club: Club } = $props();
  let open = $state.raw<'add' | 'link' | OrganizerView>();
  let name = $state('');
  let token = $state('');
  const close = (): undefined => (open = undefined);
  const nameOf = (it: OrganizerView): string =>
    it.is_me ? 'You' : it.name || 'The first organizer';
</script>

<section class="card stack">
  <h2>Organizers</h2>
  <p>To hand the club over, add her here. Once she has saved her link, you can step down.</p>
  <ul class="plain-list">
    {#each club.view.organizers ?? [] as it (it.organizer)}
      <Line title={nameOf(it)} hint={!it.saved_link && 'Link not saved yet'}>
        {#if it.can_remove}
          <button class="button" onclick={() => (open = it)}>
            {it.is_me ? 'Step down' : 'Remove'}
          </button>
        {/if}
      </Line>
    {/each}
  </ul>
  <button class="button" onclick={() => ([open, name, token] = ['add', '', randomToken()])}>
    Add an organizer
  </button>
</section>

{#if open === 'add'}
  <Form
    {club}
    title="Add an organizer"
    submit="Make her link"
    action={() => ({ type: 'add_organizer', name, token })}
    ondone={() => (open = 'link')}
    onclose={close}
  >
    <p>She can see and do all that you can.</p>
    <Field label="Her name" autocapitalize="words" bind:value={name} />
  </Form>
{:else if open === 'link'}
  <Dialog title="Send this to {name}" onclose={close}>
    <p>It is shown only now. If it gets lost, remove her and add her again.</p>
    <PrivateLink
      label="Link for the organizer"
      path="/club/{club.id}#{token}"
      message="You’re an organizer of {club.view.settings.name}. Keep this link to yourself."
    />
  </Dialog>
{:else if open}
  {const { organizer, is_me } = $derived(open)}
  <Form
    {club}
    title={is_me ? 'Step down?' : `Remove ${nameOf(open)}?`}
    submit="Yes"
    action={() => ({ type: 'remove_organizer', organizer })}
    onclose={close}
  >
    <p>{is_me ? 'Your' : 'Her'} organizer’s link stops working. A member’s link is not changed.</p>
  </Form>
{/if}
