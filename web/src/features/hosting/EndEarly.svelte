<!-- @component Says what ending the night now would count, or offers to cancel it. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Action, View } from '../../lib/protocol';
  import { count, roundName } from '../../lib/words';
  import { deleteParty } from './parties';

  interface Props {
    connection: Connection;
    view: View;
    onend: (action: Action) => void;
    onclose: () => void;
  }

  const { connection, view, onend, onclose }: Props = $props();
  const { room, party, me } = $derived(view);
  /** Otherwise she has something to check or to choose first. */
  const straightToPrizes = $derived(party.kind === 'online' && !room.hosts_choice);
  const unfinished = $derived(room.phase === 'playing' && room.counted === room.played);
  let cancelling = $state(false);
</script>

{#if room.practice}
  <Dialog title="This is only practice" {onclose}>
    <p>End the practice round first. It does not count.</p>
    <button class="button primary" onclick={() => onend({ type: 'practice', on: false })}>
      End the practice
    </button>
  </Dialog>
{:else if room.counted === 0}
  <Dialog title="No round is finished yet" {onclose}>
    <p>There are no prizes until every table has finished the first round.</p>
    <button class="button primary" onclick={onclose}>Keep playing</button>
    {#if me.owner}
      <button class="button" onclick={() => (cancelling = true)}>Cancel the night</button>
    {:else}
      <p class="muted">Only the host can cancel the night.</p>
    {/if}
  </Dialog>
{:else}
  <Dialog title="End the night now?" {onclose}>
    {#if party.cards_only}
      <p>Next you type in the score cards, and then give the prizes.</p>
    {:else}
      <p>The prizes will be for the <b>{count(room.counted, 'finished round')}</b>.</p>
      {#if unfinished}
        <p>
          {roundName(room, room.round)} is not finished, so <b>it will not count for anyone</b>, and
          neither will its Buncos. To count it, go back and let every table finish.
        </p>
      {/if}
    {/if}
    <p>This cannot be undone.</p>
    <button
      class="button primary"
      onclick={() => onend({ type: straightToPrizes ? 'end_early' : 'stop_playing' })}
    >
      {straightToPrizes ? 'Yes, go to the prizes' : 'Yes, end the night'}
    </button>
    <button class="button" onclick={onclose}>No, go back</button>
  </Dialog>
{/if}

{#if cancelling}
  <Confirm
    title="Cancel the night?"
    consequence="This deletes the party and its guest list, and cannot be undone.{party.rules.stake
      ? ' Give everyone their money back.'
      : ''}"
    yes="Yes, cancel the night"
    onyes={() => deleteParty(connection)}
    onclose={() => (cancelling = false)}
  />
{/if}
