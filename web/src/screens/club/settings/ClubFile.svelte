<!-- @component The file is made first, since Safari opens its share sheet only straight from a tap. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import { canShare, download, share } from '../../../lib/sharing';
  import type { Club } from '../club.svelte';

  const { club, onsaved, onclose }: { club: Club; onsaved: () => void; onclose: () => void } =
    $props();
  let status = $state('');

  async function make(): Promise<File> {
    const text = await club.ask({ type: 'file' });
    // Android's share sheet refuses a .json file.
    return new File([text], `bunco-club-${club.view.today}.txt`, { type: 'text/plain' });
  }

  function save(file: File): void {
    download(file);
    status = `Look for ${file.name} in your downloads. Email it to yourself.`;
    onsaved();
  }

  async function send(file: File): Promise<void> {
    const outcome = await share({ files: [file] });
    if (outcome === 'failed') save(file);
    if (outcome !== 'sent') return;
    status = 'Check that it arrived.';
    onsaved();
  }
</script>

<Dialog title="The club’s file" {onclose}>
  <p>It holds the whole club, phone numbers and ledger too, so keep it among organizers.</p>
  <p>To open it, choose “Start a club”, then “Open a club file”.</p>
  <Awaited ask={make}>
    {#snippet children(file)}
      {const sends = $derived(canShare({ files: [file] }))}
      {#if sends}<button class="button primary" onclick={() => send(file)}>Send it</button>{/if}
      <button class={['button', { primary: !sends }]} onclick={() => save(file)}>
        Download it
      </button>
    {/snippet}
  </Awaited>
  <p role="status">{status}</p>
</Dialog>
