<!-- @component What waits for the host: late taps, silent tables, a fuzzy die in doubt. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { GuestId, RoundTable, View } from '../../../lib/protocol';
  import { roundName, tableName } from '../../../lib/words';
  import Changes from './Changes.svelte';
  import ScoreSheetDialog from './ScoreSheetDialog.svelte';
  import Traveler from './Traveler.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const [late] = $derived(view.desk?.late ?? []);
  const [missing, ...others] = $derived(view.desk?.missing ?? []);
  // What is late or missing may hold another Bunco, so the die is asked about last.
  const rivals = $derived(late || missing ? [] : (view.desk?.traveler_question ?? []));
  const word = $derived(view.party.words.traveler);
  let handing = $state(false);
  let opened = $state.raw<RoundTable>();

  function answer({ round, table }: RoundTable, allow: boolean): void {
    void connection.act({ type: 'answer_late', round, table, allow });
  }

  function hand(guest: GuestId | null): void {
    void connection.act({ type: 'hand_traveler', guest });
  }
</script>

{#if late}
  <section class="card stack" aria-label="Late scores">
    <p role="alert">
      <b>{tableName(late.table)} sent more for {roundName(view.room, late.round).toLowerCase()}</b>,
      after its result was in.
    </p>
    <Changes changes={late.changes} />
    {#if view.results}<p>Counting them could change prizes you’ve announced.</p>{/if}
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
{#if rivals.length}
  <section class="card stack" aria-label="The {word}">
    <p><b>Who has the {word}?</b> The scores don’t show who rolled for it last.</p>
    <div class="row">
      {#each rivals as { guest, name } (guest)}
        <button class="button gold grow" onclick={() => hand(guest)}><bdi>{name}</bdi></button>
      {/each}
      <button class="button grow" onclick={() => (handing = true)}>Someone else</button>
    </div>
  </section>
{/if}

{#if handing}<Traveler {connection} {view} onclose={() => (handing = false)} />{/if}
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
    overflow-wrap: anywhere;
  }
</style>
