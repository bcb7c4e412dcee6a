<!-- @component With a host in every phase: notes the party as hers, and relays requests for seats. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { buzz, play } from '../../lib/sound';
  import { rememberParty } from './parties';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const code = $derived(view.party.code ?? '');
  const finished = $derived(view.room.phase === 'finished');
  const owner = $derived(view.me.host === 'host');
  const request = $derived(view.me.claims[0]);
  const claim = $derived(request?.claim);

  $effect(() => {
    if (owner) rememberParty(connection.party, code, finished);
  });
  $effect(() => {
    if (claim === undefined) return;
    untrack(() => play('turn'));
    buzz([80, 60, 80]);
  });

  function answer(allow: boolean): void {
    if (claim !== undefined) void connection.act({ type: 'answer_claim', claim, allow });
  }

  /** Out of the page, so that it can be answered over an open dialog. */
  function lift(banner: HTMLElement): () => void {
    document.body.prepend(banner);
    return () => banner.remove();
  }
</script>

<!-- At the top and not modal, so that a tap meant for the dice never answers it. -->
{#if request}
  <div hidden>
    <aside class="stack" aria-label="Seat request" {@attach lift}>
      <p role="alert">
        <b class="display">Is <bdi>{request.name}</bdi> on a new phone?</b>
        Someone is asking for {request.name === view.me.name ? 'your own' : 'that'} seat. Say yes, and
        the old phone loses it.
      </p>
      <div class="row">
        <button class="button primary grow" onclick={() => answer(true)}>Yes, move the seat</button>
        <button class="button" onclick={() => answer(false)}>No</button>
      </div>
    </aside>
  </div>
{/if}

<style>
  aside {
    --focus: var(--plum);
    position: fixed;
    inset: 8px 8px auto;
    z-index: 20;
    max-width: 31rem;
    max-height: 80vh;
    margin: auto;
    padding: 16px;
    border: 3px solid var(--plum);
    border-radius: var(--radius);
    overflow-y: auto;
    color: var(--plum);
    background: var(--gold);
    box-shadow: 0 10px 40px #0009;
  }

  b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.3rem;
  }
</style>
