<!-- @component A link, and ways to pass it on. Plain HTTP has no clipboard or share sheet. -->
<script lang="ts">
  import { canShare, copy, share } from '../../lib/sharing';
  import { toast } from '../../lib/toast.svelte';

  interface Props {
    label: string;
    url: string;
    /** Goes before the link in a message. Without one, the link is only for copying. */
    message?: string;
    onshared?: () => void;
  }

  const { label, url, message, onshared }: Props = $props();
  const phone = matchMedia('(pointer: coarse)').matches;
  let box: HTMLInputElement;

  async function copyLink(): Promise<void> {
    const copied = await copy(url, box);
    onshared?.();
    toast(copied ? 'Copied. Paste it into a message.' : 'The link is selected, ready to copy.');
  }

  async function send(): Promise<void> {
    const outcome = await share({ text: message, url });
    if (outcome === 'sent') onshared?.();
    if (outcome === 'failed') await copyLink();
  }
</script>

<input
  class="input"
  aria-label={label}
  readonly
  value={url}
  bind:this={box}
  onfocus={() => box.select()}
/>
<div class="row fill">
  {#if message && canShare({ text: message, url })}
    <button class="button gold" onclick={send}>Send link</button>
  {:else if message && phone}
    <a
      class="button gold"
      onclick={onshared}
      href="sms:?&body={encodeURIComponent(`${message} ${url}`)}"
    >
      Text link
    </a>
  {/if}
  <button class="button" onclick={copyLink}>Copy link</button>
</div>

<style>
  input {
    padding-inline: 4px;
    text-align: center;
    text-overflow: ellipsis;
  }
</style>
