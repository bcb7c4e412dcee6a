<!-- @component What is saved, what waits on this phone, and what waits for the host. -->
<script lang="ts">
  import type { View } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import { waitingLine } from '../../features/real-dice/wording';

  interface Props {
    keeper: Scorekeeper;
    view: View;
    reloadWorks: boolean;
    /** There are buttons to score with on screen. */
    scoring: boolean;
  }

  const { keeper, view, reloadWorks, scoring }: Props = $props();
  const { pending, refusal } = $derived(keeper);
  const { down } = $derived(keeper.connection);
  const held = $derived(view.sheet?.held ?? 0);
  const stuck = $derived(down || view.stalled);
</script>

<footer>
  <div role="alert">
    {#if refusal}<p class="note">That did not count. {refusal.message}</p>{/if}
    {#if held}
      <p class="note">
        {count(held, 'entry', 'entries')} came after the result. The host must approve
        {held === 1 ? 'it' : 'them'}.
      </p>
    {/if}
    {#if stuck}<span class="unseen">
        No connection.{scoring ? ' Taps wait on this phone.' : ''}
      </span>{/if}
  </div>
  {#if stuck}
    <p class="note">
      <b>{down ? 'Offline.' : 'Not saved yet.'}</b>
      {#if pending.length}{waitingLine(pending)} waiting on this phone.{:else if scoring}Keep
        scoring.{/if}
      {#if down && !reloadWorks}Don’t reload.{/if}
    </p>
  {:else}
    <p class="muted">{pending.length ? 'Saving…' : 'Everything is saved.'}</p>
  {/if}
</footer>

<style>
  footer {
    margin-top: auto;
    text-align: center;
    line-height: 1.15;
  }

  .note {
    padding: 4px 8px;
    border-radius: 12px;
    color: var(--paper);
    background: var(--ink);
  }

  div .note {
    margin-bottom: 6px;
  }
</style>
