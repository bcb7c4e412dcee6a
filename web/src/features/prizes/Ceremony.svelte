<!-- @component The end of the night on a phone: one prize at a time, then the results. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { landHere } from '../../lib/announce';
  import { keepAwake } from '../../lib/awake';
  import { isOnDevice } from '../../lib/backend';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { ROOT } from '../../lib/router.svelte';
  import { count, ordinal } from '../../lib/words';
  import { progress } from './ceremony';
  import Share from './Share.svelte';
  import ShowControls from './ShowControls.svelte';
  import Stage from './Stage.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** Goes under the prize, or the standings. */
    extra?: Snippet;
    /** The host's, which are in sight during the show only while it is paused. */
    tools?: Snippet;
    /** Goes above the results, once the last prize is given. */
    first?: Snippet;
  }

  const { connection, view, extra, tools, first }: Props = $props();
  const { results, room, me, party, standings } = $derived(view);
  const finished = $derived(room.phase === 'finished');
  const mine = $derived(standings?.find(({ who }) => who.guest === me.guest));

  $effect(() => (finished ? connection.follow('standings') : keepAwake()));
</script>

{#if results}
  <main class="page">
    {#if finished}
      <h1 class="centred" {@attach landHere}>What a night!</h1>
      {@render first?.()}
      {#if me.host && isOnDevice(connection.party)}
        <p class="card row fill">
          <span>Tonight is saved only on this device.</span>
          <a class="button gold" href="{ROOT}/backup">Save a backup</a>
        </p>
      {/if}
      <Summary
        {results}
        {standings}
        columns={party.columns.standings}
        cardsOnly={party.cards_only}
        me={me.guest}
      >
        {#if mine}
          <p>
            You came in <b>{ordinal(mine.place)}</b>, with {count(mine.wins, 'win')} and
            {count(mine.buncos, 'Bunco')}.
          </p>
        {/if}
      </Summary>
      {@render extra?.()}
      {#if results.key}
        <a class="button" href="{ROOT}/results/{results.key}">Results page and downloads</a>
        <a class="button" href="{ROOT}/">Home page</a>
        <div class="dock"><Share resultsKey={results.key} /></div>
      {/if}
    {:else if results.show}
      {const show = $derived(results.show)}
      <h1 class="centred" {@attach landHere}>{progress(results)}</h1>
      <Stage {connection} {room} {results} {show} silent={party.settings.quiet_phones} most={12} />
      <p class={room.paused ? 'centred' : 'unseen'} role="status">
        {#if room.deserted}Waiting for the players to come back.
        {:else if room.paused}{me.host ? 'Paused.' : 'The host has paused the prizes.'}{/if}
      </p>
      {@render extra?.()}
      {#if me.host}
        {#if room.paused}{@render tools?.()}{/if}
        <div class="dock row fill">
          <ShowControls {connection} {show} paused={room.paused} big />
        </div>
      {/if}
    {/if}
  </main>
{/if}

<style>
  .dock.row > :global(:not(.big)) {
    flex-basis: 6rem;
  }

  /* A phone held sideways must show the prize itself above the button. */
  @media (max-height: 30em) {
    main > :global(.award) {
      font-size: 0.75rem;
    }

    .dock.row > :global(.big) {
      width: auto;
    }
  }
</style>
