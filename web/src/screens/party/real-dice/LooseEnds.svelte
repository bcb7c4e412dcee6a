<!-- @component What waits for the host: taps that came late, and tables that never reported. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { RoundTable, View } from '../../../lib/protocol';
  import { roundName, tableName } from '../../../lib/words';
  import Changes from './Changes.svelte';
  import ScoreSheetDialog from './ScoreSheetDialog.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const [late] = $derived(view.desk?.late ?? []);
  const [missing, ...others] = $derived(view.desk?.missing ?? []);
  let opened = $state.raw<RoundTable>();

  function answer({ round, table }: RoundTable, allow: boolean): void {
    void connection.act({ type: 'answer_late', round, table, allow });
  }
</script>

{#if late}
  <section class="card stack" aria-label="Late scores">
    <p role="alert">
      <b>{tableName(late.table)} sent more for {roundName(view.room, late.round).toLowerCase()}</b>,
      after its result was in.
    </p>
    <Changes changes={late.changes} />
    <div class="row">
      <button class="button gold grow" onclick={() => answer(late, true)}>Count them</button>
      <button class="button" onclick={() => answer(late, false)}>Leave them out</button>
    </div>
  </section>
{/if}
{#if missing}
  <section class="card row" aria-label="Missing results">
    <p class="grow">
      <b>{tableName(missing.table)}</b> has no result for {roundName(
        view.room,
        missing.round,
      ).toLowerCase()}.
      {#if others.length}{others.length} more after this one.{/if}
    </p>
    <button class="button gold" onclick={() => (opened = missing)}>Fill it in</button>
  </section>
{/if}

{#if opened}
  <ScoreSheetDialog {connection} {view} {...opened} onclose={() => (opened = undefined)} />
{/if}

<style>
  section {
    border: 2px solid var(--gold);
    background: var(--highlight);
  }

  .grow {
    flex-basis: 8rem;
  }
</style>
