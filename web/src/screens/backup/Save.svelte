<!-- @component The backup is made first, since Safari opens its share sheet only straight from a tap. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import { canShare, download, share } from '../../lib/sharing';
  import { makeBackup } from './backup';
  import { messageOf } from './part';

  const { onclose }: { onclose: () => void } = $props();
  let making = $state.raw(makeBackup());
  let status = $state('');

  function save(file: File): void {
    download(file);
    status = `Look for ${file.name} in your downloads. Email it to yourself, in case you lose this device.`;
  }

  async function send(file: File): Promise<void> {
    const outcome = await share({ files: [file] });
    if (outcome === 'failed') save(file);
    if (outcome === 'sent') status = 'Check that it arrived. Save a new one after your next night.';
  }
</script>

<Dialog title="Save a backup" {onclose}>
  {#await making}
    <p class="muted">Gathering your games…</p>
  {:then { file, notes, isEmpty }}
    {#if isEmpty}
      <p><b>There is nothing to save yet.</b> This browser has no games or house rules.</p>
      <p>If you have played before, save the backup on the phone and browser that you used.</p>
    {:else}
      {const sends = canShare({ files: [file] })}
      <p><b>Your backup is ready.</b> {notes.join(' ')}</p>
      <p>Keep it to yourself: whoever has it can be the host of your parties.</p>
      {#if sends}
        <button class="button primary big" onclick={() => send(file)}>Send it to myself</button>
      {/if}
      <button class={['button', !sends && 'primary big']} onclick={() => save(file)}>
        Download it
      </button>
      <p role="status">{status}</p>
    {/if}
  {:catch error}
    <p class="error" role="alert">{messageOf(error)}</p>
    <button class="button" onclick={() => (making = makeBackup())}>Try again</button>
  {/await}
</Dialog>
