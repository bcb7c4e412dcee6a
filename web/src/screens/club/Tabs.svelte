<!-- @component An open club: its name, its sections, and keeping them current. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../components/Icon.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import { landHere } from '../../lib/announce';
  import { rememberClub } from '../../lib/clubs';
  import { ROOT, router } from '../../lib/router.svelte';
  import { fields, oneOf } from '../../lib/storage';
  import type { Club } from './club.svelte';
  import Dates from './dates/Dates.svelte';
  import Money from './money/Money.svelte';
  import NextNight from './night/NextNight.svelte';
  import People from './people/People.svelte';
  import Season from './season/Season.svelte';
  import ClubRules from './settings/ClubRules.svelte';
  import Settings from './settings/Settings.svelte';

  const { club }: { club: Club } = $props();

  const SECTIONS = {
    Next: NextNight,
    Dates,
    People,
    Season,
    Money,
  };
  const PLACES = ['Next', 'Dates', 'People', 'Season', 'Money', 'Settings'] as const;
  /** Replies come in over days, so this is often enough. */
  const REFRESH_MS = 20_000;

  let place = $state(oneOf(fields(history.state).place, PLACES));
  let editingRules = $state(false);
  const tabs = $derived(PLACES.slice(0, club.isOrganizer ? 5 : 4));
  const isAway = $derived(place !== 'Next');
  const { name } = $derived(club.view.settings);

  $effect(() => (isAway ? router.closeOnBack(() => (place = 'Next')) : undefined));
  $effect(() => history.replaceState({ ...fields(history.state), place }, ''));
  $effect(() => rememberClub({ club: club.id, name }));

  function refresh(): void {
    if (!document.hidden) void club.refresh();
  }

  $effect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  const server = new ServerAddress(untrack(() => club.id));
  $effect(() => void (club.server = server.info));
</script>

<svelte:head><title>{name}</title></svelte:head>
<svelte:document onvisibilitychange={refresh} />
<svelte:window ononline={refresh} />

{#if editingRules}
  <ClubRules {club} onclose={() => (editingRules = false)} />
{:else}
  <main class="page">
    <div class="row top">
      <a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a>
      {#if club.isOrganizer}
        <button class="button quiet" onclick={() => (place = 'Settings')}>Club settings</button>
      {/if}
    </div>
    <h1 {@attach landHere}>{name}</h1>
    <nav aria-label="Club">
      {#each tabs as tab (tab)}
        <button aria-current={tab === place} onclick={() => (place = tab)}>{tab}</button>
      {/each}
    </nav>
    {#if club.stale}
      <p class="error" role="status">No connection. This may be out of date.</p>
    {/if}
    {#if place === 'Settings'}
      <Settings {club} onrules={() => (editingRules = true)} />
    {:else}
      {const Section = $derived(SECTIONS[place])}
      <Section {club} />
    {/if}
  </main>
{/if}

<style>
  main {
    overflow-wrap: anywhere;
  }

  .top {
    justify-content: space-between;
    margin: -8px 0 -12px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 2px solid var(--line);
  }

  nav button {
    flex: 1 1 auto;
    min-height: var(--tap);
    margin-bottom: -2px;
    padding: 0 2px;
    border: 0;
    border-bottom: 4px solid transparent;
    background: none;
    cursor: pointer;
  }

  nav button + button {
    border-left: 1px solid var(--line);
  }

  nav [aria-current='true'] {
    border-bottom-color: var(--accent);
    font-weight: 700;
    color: var(--accent);
  }
</style>
