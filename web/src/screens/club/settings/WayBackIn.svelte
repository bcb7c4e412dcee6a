<!-- @component Saving her link and the club's file. With `nudge`, it shows only while one is due. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import PrivateLink from '../../../features/hosting/PrivateLink.svelte';
  import { stored, fields } from '../../../lib/storage';
  import type { Club } from '../club.svelte';
  import ClubFile from './ClubFile.svelte';

  const { club, nudge = false }: { club: Club; nudge?: boolean } = $props();

  /** For each club, how many nights had results when its file was last saved. */
  const filed = stored('club-files', fields);
  let saved = $state.raw(filed.read());
  const played = $derived(club.view.nights.filter(({ has_results }) => has_results).length);
  /** No link would last, so the file is her way back. */
  const byFile = $derived(club.onDevice || club.server?.only_tonight);
  const isDue = $derived(
    byFile
      ? saved[club.id] !== played
      : club.view.organizers?.some(({ is_me, saved_link }) => is_me && !saved_link),
  );
  let open = $state<'link' | 'file'>();
  const close = (): undefined => (open = undefined);
</script>

{#if nudge && isDue}
  <p class="card row fill">
    <span>Don’t lose your club! Send yourself {byFile ? 'its file' : 'your link'}.</span>
    <button class="button gold" onclick={() => (open = byFile ? 'file' : 'link')}>
      {byFile ? 'Save the club’s file' : 'Save my link'}
    </button>
  </p>
{:else if !nudge}
  <section class="card stack">
    <h2>Your way back in</h2>
    {#if club.onDevice}
      <p>
        The club is only on this device, which can forget it. Send yourself its file after each
        night. The same file hands the club to a new organizer, or moves it to a server.
      </p>
    {:else}
      <p>There is no password, so keep your organizer’s link, and now and then the club’s file.</p>
      <button class="button" onclick={() => (open = 'link')}>Save my link</button>
    {/if}
    <button class="button" onclick={() => (open = 'file')}>Save the club’s file</button>
  </section>
{/if}

{#if open === 'link'}
  <Dialog title="Your organizer’s link" onclose={close}>
    <p><b>Whoever opens this link runs the club, so don’t send it to the members.</b></p>
    <p>Paste it into an email to yourself. On a new phone, it is the only way back in.</p>
    <PrivateLink
      label="Link for the organizer"
      path="/club/{club.id}#{club.token}"
      message="My organizer’s link for {club.view.settings.name}. Keep it to yourself."
      onshared={() => club.act({ type: 'saved_link' })}
    />
  </Dialog>
{:else if open === 'file'}
  <ClubFile
    {club}
    onsaved={() => filed.write((saved = { ...filed.read(), [club.id]: played }))}
    onclose={close}
  />
{/if}
