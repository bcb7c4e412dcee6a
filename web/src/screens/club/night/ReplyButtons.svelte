<!-- @component Yes, No and Maybe. The one that is marked is the one that has been saved. -->
<script lang="ts">
  import Icon from '../../../components/Icon.svelte';
  import type { Reply } from '../../../lib/club-protocol';

  const { reply, onreply }: { reply: Reply | null; onreply: (reply: Reply) => void } = $props();

  const REPLIES = [
    ['yes', 'Yes'],
    ['no', 'No'],
    ['maybe', 'Maybe'],
  ] as const;
</script>

<div>
  {#each REPLIES as [value, label] (value)}
    <button
      class={['button big', { gold: value === reply }]}
      aria-pressed={value === reply}
      onclick={() => onreply(value)}
    >
      {#if value === reply}<Icon name="check" size="0.9em" />{/if}{label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
    margin-bottom: 5px;
  }

  div .button.big {
    flex: 1 1 auto;
    gap: 2px;
    width: auto;
    padding-inline: 6px;
    font-size: 1.25rem;
  }
</style>
