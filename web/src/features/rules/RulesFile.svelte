<!-- @component Takes house rules to another device or another host, as a file. -->
<script lang="ts">
  import { problemOf } from '../../lib/backend';
  import { toast } from '../../lib/toast.svelte';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
  let picker: HTMLInputElement;
  let error = $state('');

  async function download(): Promise<void> {
    const checked = await draft.check();
    if (!checked) return;
    const link = document.createElement('a');
    link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(checked.toml)}`;
    link.download = 'house-rules.toml';
    link.click();
  }

  async function upload(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      await draft.upload(file);
      error = '';
      toast(`These are now the rules from ${file.name}.`);
    } catch (problem) {
      error = `${file.name} was not used. ${problemOf(problem).message}`;
    }
    // Or the same file, once mended, could not be chosen again.
    picker.value = '';
  }
</script>

<div class="row fill">
  <button class="button" onclick={download}>Download rules</button>
  <button class="button" onclick={() => picker.click()}>Upload rules</button>
  <input type="file" hidden bind:this={picker} onchange={upload} />
</div>
{#if error}<p class="error" role="alert">{error}</p>{/if}
