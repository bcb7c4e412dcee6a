<!-- @component Passes on some words or a link: by the share sheet, the clipboard, or by hand. -->
<script lang="ts">
  import { canShare, copy, copySelected, share } from '../../../lib/sharing';
  import { toast } from '../../../lib/toast.svelte';

  interface Props {
    what: 'text' | 'link';
    value: string;
    hint: string;
  }

  const { what, value, hint }: Props = $props();
  const data = $derived(
    what === 'link' ? { title: 'Our Bunco results', url: value } : { text: value },
  );
  const id = $props.id();
  let byHand = $state(false);

  async function send(): Promise<void> {
    if (canShare(data) && (await share(data)) !== 'failed') return;
    byHand = !(await copy(value));
    if (!byHand) toast(`${what === 'link' ? 'Link' : 'Results'} copied. ${hint}`);
  }

  function select(box: HTMLTextAreaElement): void {
    if (copySelected(box)) toast(`Copied. ${hint}`);
  }
</script>

{#if byHand}
  <label for={id}><b>Copy this {what}</b></label>
  {#if hint}<p class="muted">{hint}</p>{/if}
  <textarea {id} class="input" rows={what === 'link' ? 2 : 6} readonly {value} {@attach select}
  ></textarea>
{:else}
  <button class="button" onclick={send}>{canShare(data) ? 'Send' : 'Copy'} the {what}</button>
{/if}
