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
  import Award from './Award.svelte';
  import { currentPrize, progress, timeLeft } from './ceremony';
  import NextPrize from './NextPrize.svelte';
  import Share from './Share.svelte';
  import Summary from './Summary.svelte';
  import Sums from './Sums.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** Goes under the prize, or the standings. */
    extra?: Snippet;
    /** Goes above the results, once the last prize is given. */
    first?: Snippet;
  }

  const { connection, view, extra, first }: Props = $props();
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
        <div class="dock"><Share resultsKey={results.key} /></div>
      {/if}
    {:else}
      <h1 class="centred" {@attach landHere}>{progress(results)}</h1>
      {#key results.prizes.length}
        <Award
          prize={currentPrize(results)}
          currency={results.currency}
          ms={timeLeft(connection, room)}
          silent={party.settings.quiet_phones}
          most={12}
        />
      {/key}
      {#if room.paused}<p class="centred" role="status">
          {room.deserted
            ? 'Waiting for the players to come back.'
            : 'The host has paused the prizes.'}
        </p>{:else if !me.host}<p class="centred muted">Stay here: there is more to come.</p>{/if}
      <Sums {results} />
      {@render extra?.()}
      {#if me.host}<div class="dock"><NextPrize {connection} {results} big /></div>{/if}
    {/if}
  </main>
{/if}

<style>
  /* A phone held sideways must show the prize itself above the button. */
  @media (max-height: 30em) {
    main > :global(.award) {
      font-size: 0.75rem;
    }
  }
</style>
