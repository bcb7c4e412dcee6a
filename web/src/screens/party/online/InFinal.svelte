<!-- @component A final on everyone's phones: finalists roll, and the rest watch. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Final from '../../../features/final/Final.svelte';
  import Heading from '../../../features/room/Heading.svelte';
  import { keepAwake } from '../../../lib/awake';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { FinalView, View } from '../../../lib/protocol';
  import { buzz, play } from '../../../lib/sound';

  interface Props {
    connection: Connection;
    view: View;
    story: FinalView;
    children: Snippet;
  }

  const { connection, view, story, children }: Props = $props();
  const me = $derived(view.me.guest);
  const table = $derived(
    story.tables.findIndex((it) => it.winner === null && it.seats.some((who) => who.guest === me)),
  );
  const mine = $derived(me === null ? undefined : story.tables[table]);
  const isUp = $derived(mine?.roller === me && !view.room.paused);

  $effect(keepAwake);
  $effect(() => {
    if (isUp) untrack(() => (buzz(120), view.party.settings.quiet_phones || play('turn')));
  });

  function roll(turn: number): void {
    if (!isUp) return;
    play('dice');
    void connection.act({ type: 'roll_in_final', table, turn });
  }
</script>

<main class="page">
  <Heading {connection} {view} />
  <Final {story} {me} only={mine && table} />
  {@render children()}
  {#if mine}
    <div class="dock">
      <button
        class="button primary big"
        data-repeats
        aria-disabled={!isUp}
        onclick={() => roll(mine.turn)}
      >
        {isUp ? 'Roll' : 'Wait for your turn'}
      </button>
    </div>
  {/if}
</main>
