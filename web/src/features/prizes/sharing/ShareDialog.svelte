<!-- @component A finished game as a picture and as text, and as a link where it has one. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import { backend, isOnDevice } from '../../../lib/backend';
  import { canShare, dayOf, download, share } from '../../../lib/sharing';
  import { toast } from '../../../lib/toast.svelte';
  import { drawPicture } from './picture';
  import { reportOf, textOf, type Report } from './report';
  import Send from './Send.svelte';
  import SendLink from './SendLink.svelte';

  interface Props {
    resultsKey: string;
    solo: boolean;
    onclose: () => void;
  }

  interface Picture {
    file: File;
    /** A server's content security policy allows `data:` pictures, and not `blob:` ones. */
    src: string;
  }

  const { resultsKey, solo, onclose }: Props = $props();

  async function pictureOf(report: Report, name: string): Promise<Picture> {
    const src = (await drawPicture(report)).toDataURL();
    const bytes = Uint8Array.from(atob(src.split(',')[1] ?? ''), (byte) => byte.charCodeAt(0));
    if (!bytes.length) throw new Error('The canvas is too large for this browser');
    return { src, file: new File([bytes], name, { type: 'image/png' }) };
  }

  /** All is made ahead, since Safari opens its share sheet only straight from a tap. */
  async function prepare(): Promise<{ report: Report; picture?: Picture }> {
    const page = await backend.results(resultsKey);
    const report = reportOf(page, solo);
    const name = `bunco-results-${dayOf(page.finished_at)}.png`;
    return { report, picture: await pictureOf(report, name).catch(() => undefined) };
  }

  async function send(file: File): Promise<void> {
    if (canShare({ files: [file] }) && (await share({ files: [file] })) !== 'failed') return;
    download(file);
    toast('Look for the picture in your downloads.');
  }
</script>

<Dialog title="Share the results" {onclose}>
  <Awaited ask={prepare}>
    {#snippet children({ report, picture })}
      {#if picture}
        {const { src, file } = $derived(picture)}
        <img {src} alt="{report.title}. {report.first.title}: {report.first.names}." />
        <button class="button primary big" onclick={() => send(file)}>
          {canShare({ files: [file] }) ? 'Send' : 'Save'} the picture
        </button>
      {:else}
        <p>This device could not draw the picture, but you can send the text.</p>
      {/if}
      <Send what="text" value={textOf(report)} hint="Paste into a message." />
    {/snippet}
  </Awaited>
  {#if !solo && !isOnDevice(resultsKey)}<SendLink {resultsKey} />{/if}
</Dialog>

<style>
  img {
    width: 100%;
    max-height: 44vh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    object-fit: cover;
    object-position: top;
  }
</style>
