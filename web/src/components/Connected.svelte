<!--
@component
Connects to a party, and shows its children once there is a view. It also says when the
connection is down or was ended. To change party, put it in `{#key}`.
-->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { Connection } from '../lib/connection.svelte';
  import { keysFor, type Keys } from '../lib/keys';
  import type { Topic, View } from '../lib/protocol';
  import { rememberDice } from '../lib/seen-dice.svelte';
  import { rememberVisit } from '../lib/visits.svelte';
  import Dice from './Dice.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    party: string;
    /** Keys just learned from a link, to keep with those this device holds. */
    keys?: Partial<Keys>;
    topics?: Topic[];
    /** A big screen, which is nobody: play does not go on for it alone. */
    screen?: boolean;
    /** What else she can do, while the party has not been reached at all. */
    meanwhile?: Snippet;
    children: Snippet<[Connection, View]>;
  }

  const { party, keys, topics, screen, meanwhile, children }: Props = $props();
  const connection = untrack(() => new Connection(party, keysFor(party, keys), topics, screen));
  onDestroy(() => connection.close());
  /** Several seconds of trying. */
  const MANY_FAILURES = 5;
  rememberDice(connection);
  rememberVisit(connection);
</script>

{#if connection.farewell}
  {#await import('./Farewell.svelte') then { default: Farewell }}
    <Farewell {connection} reason={connection.farewell} />
  {/await}
{:else if connection.view}
  {#if connection.down || connection.trouble || connection.view.stalled}
    <p class="trouble" role="alert">
      {connection.trouble ||
        (connection.down
          ? 'Reconnecting… Your game is safe.'
          : 'Waiting for the game to save… If this lasts, Bunco’s own window says why.')}
    </p>
  {/if}
  {@render children(connection, connection.view)}
{:else if connection.trouble}
  <Notice title="This game did not open">
    <p>{connection.trouble}</p>
    {@render meanwhile?.()}
  </Notice>
{:else if connection.down}
  <Notice title="Finding your game…">
    <div style:--die="44px"><Dice faces={[1, 2, 3]} rolling /></div>
    {#if connection.failures >= MANY_FAILURES}
      {#await import('./NoAnswer.svelte') then { default: NoAnswer }}<NoAnswer {party} />{/await}
    {/if}
    {@render meanwhile?.()}
  </Notice>
{/if}

<style>
  .trouble {
    position: sticky;
    top: 0;
    z-index: 25;
    padding: 8px;
    font-weight: 700;
    text-align: center;
    color: var(--plum);
    background: var(--gold);
    pointer-events: none;
  }
</style>
