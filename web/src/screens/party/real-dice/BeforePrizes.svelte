<!-- @component Stands between the last round and the first prize while anything is unsettled. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import PrizesToName from '../../../features/prizes/PrizesToName.svelte';
  import { hasLooseEnds } from './loose-ends';
  import LooseEnds from './LooseEnds.svelte';
  import Traveler from './Traveler.svelte';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  const { desk, party, room } = $derived(view);
  let handing = $state(false);

  function givePrizes(): void {
    void connection.act({ type: 'next', round: room.round });
    onclose();
  }
</script>

<Dialog title="Before the prizes" {onclose}>
  {#if hasLooseEnds(view)}
    <p>Settle this first, or the wrong winners could be announced.</p>
    <LooseEnds {connection} {view} />
    <PrizesToName {connection} {view} />
    {#if party.cards_only && desk?.cards.length === 0}
      <button class="button gold" onclick={onclose}>Type in the score cards</button>
    {:else if desk?.traveler_question?.length === 0}
      <button class="button gold" onclick={() => (handing = true)}>
        Say who has the {party.words.traveler}
      </button>
    {/if}
    <button class="button quiet" onclick={givePrizes}>Give the prizes anyway</button>
  {:else}
    <p role="status">Everything is in.</p>
    <PrizesToName {connection} {view} />
    <button class="button primary big" onclick={givePrizes}>Give the prizes</button>
  {/if}
</Dialog>

{#if handing}<Traveler {connection} {view} onclose={() => (handing = false)} />{/if}
