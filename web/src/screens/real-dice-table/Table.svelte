<!-- @component A table's own page. It imports all it can show, so that it works with no network. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Notice from '../../components/Notice.svelte';
  import { keepAwake } from '../../lib/awake';
  import { HAS_SERVER } from '../../lib/backend';
  import { ROOT, router } from '../../lib/router.svelte';
  import { Scorekeeper } from './scorekeeper.svelte';
  import Stages from './Stages.svelte';
  import { Reload } from '../../features/real-dice/reload.svelte';
  import { openGame } from './saved';

  const { param: party }: { param: string } = $props();
  const keeper = untrack(() => new Scorekeeper(party, router.secret));
  const { connection } = keeper;
  onDestroy(() => connection.close());
  $effect(keepAwake);

  $effect.pre(() => {
    const { view } = connection;
    if (view) untrack(() => keeper.show(view));
  });
  $effect(() => keeper.save());

  const ownGame = untrack(() => openGame.read() === party);
  $effect(() => {
    const over = connection.farewell || keeper.view?.room.phase === 'finished';
    if (over && openGame.read() === party) openGame.clear();
  });

  const reload = new Reload(connection);
  const { down } = $derived(connection);

  // A downward swipe would reload the page.
  $effect(() => {
    const { style } = document.documentElement;
    style.overscrollBehaviorY = 'contain';
    return () => (style.overscrollBehaviorY = '');
  });
</script>

<svelte:window onbeforeunload={reload.warn} onstorage={() => keeper.resend()} />

{#if connection.farewell === 'full'}
  <Notice title="This party is full"><p>Please try again in a little while.</p></Notice>
{:else if connection.farewell === 'deleted'}
  <Notice title="This party is over"><p>The host has deleted it.</p></Notice>
{:else if connection.farewell && (ownGame || !HAS_SERVER)}
  <Notice title="That game is no longer kept">
    <a class="button primary" href="{ROOT}/scorer">Start a new game</a>
  </Notice>
{:else if connection.farewell || keeper.view?.me.keeps === null}
  <Notice title="This link does not open a table">
    <p>Scan the table’s sign again, or type its code. Your host may have made new signs.</p>
    {#await import('../../features/joining/JoinByCode.svelte') then { default: JoinByCode }}<JoinByCode
      />{/await}
  </Notice>
{:else if keeper.view}
  <Stages {keeper} view={keeper.view} reloadWorks={reload.works} />
{:else if down}
  <Notice title="Finding your table…">
    <p>
      {connection.trouble || 'There is no connection yet.'} Keep score on paper for now, and report it
      here later.
    </p>
  </Notice>
{/if}
