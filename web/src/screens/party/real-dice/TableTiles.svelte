<!-- @component A hall's tables by number, ticked as they report. -->
<script lang="ts">
  import Icon from '../../../components/Icon.svelte';
  import type { SheetView } from '../../../lib/protocol';
  import { tableName } from '../../../lib/words';

  const { sheets, onopen }: { sheets: SheetView[]; onopen: (sheet: SheetView) => void } = $props();
</script>

<ul class="plain-list" aria-label="Tables">
  {#each sheets as sheet (sheet.table)}
    {const reported = $derived(sheet.winner !== null)}
    <li>
      <button
        class={['button', { reported }]}
        aria-label="{tableName(sheet.table)}: {reported ? 'reported' : 'no result yet'}"
        onclick={() => onopen(sheet)}
      >
        {sheet.table + 1}{#if reported}<Icon name="check" size="0.9em" />{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3rem, 9%), 1fr));
    gap: 6px;
  }

  .button {
    gap: 0;
    width: 100%;
    padding: 0;
    border-color: var(--outline);
    border-radius: 12px;
  }

  .reported {
    border-color: transparent;
    font-weight: 400;
    color: #fff;
    background: var(--felt);
  }
</style>
