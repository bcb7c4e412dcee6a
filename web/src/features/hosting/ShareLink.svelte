<!-- @component A link, and ways to pass it on. Plain HTTP has no clipboard or share sheet. -->
<script lang="ts">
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

  async function copy(): Promise<void> {
    let copied = true;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      box.focus();
      box.setSelectionRange(0, url.length);
      copied = document.execCommand('copy');
    }
    onshared?.();
    toast(copied ? 'Copied. Paste it into a message.' : 'The link is selected, ready to copy.');
  }

  function share(): void {
    navigator.share({ text: message, url }).then(onshared, (error: unknown) => {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!cancelled) void copy();
    });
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
  {#if message && 'share' in navigator}
    <button class="button gold" onclick={share}>Send link</button>
  {:else if message && phone}
    <a
      class="button gold"
      onclick={onshared}
      href="sms:?&body={encodeURIComponent(`${message} ${url}`)}"
    >
      Text link
    </a>
  {/if}
  <button class="button" onclick={copy}>Copy link</button>
</div>

<style>
  input {
    padding-inline: 4px;
    text-align: center;
    text-overflow: ellipsis;
  }
</style>
