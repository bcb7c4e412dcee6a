<!-- @component Where a guest arrives, and waits for the first round. -->
<script lang="ts">
  import Dice from '../../../components/Dice.svelte';
  import WholeWords from '../../../components/WholeWords.svelte';
  import { landHere } from '../../../lib/announce';
  import { keepAwake } from '../../../lib/awake';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count, isolated, money } from '../../../lib/words';
  import JoinForm from '../../../features/joining/JoinForm.svelte';
  import NotMe from '../../../features/joining/NotMe.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** Given once there is a game to watch. */
    onwatch?: () => void;
  }

  const { connection, view, onwatch }: Props = $props();
  const { me, party, pulse } = $derived(view);
  const cents = $derived(Math.round(party.rules.stake * 100));
  let open = $state<'rules' | 'rename' | 'find' | null>(null);
  const close = (): null => (open = null);

  /** Beyond this, a guest's phone is spared the list of names. */
  const ROOMFUL = 40;
  const crowded = $derived(Math.max(pulse.here, view.people?.guests.length ?? 0) > ROOMFUL);
  $effect(() => (crowded ? undefined : connection.follow('people')));
  $effect(keepAwake);

  const people = $derived(
    crowded ? [] : (view.people?.guests.filter(({ kind }) => kind === 'person') ?? []),
  );
  const expected = $derived(party.locked ? [] : people.filter(({ has_device }) => !has_device));
  const isStranger = $derived(me.guest === null && me.claim !== 'waiting');
  /** Where the names were never fetched, there may be a list. */
  const couldBeListed = $derived(
    view.people?.guests.some(({ kind, has_device }) => kind === 'person' && !has_device) ?? true,
  );
</script>

<main class="page">
  {#if party.occasion || party.has_picture}
    {#await import('../../../features/room/Occasion.svelte') then { default: Occasion }}
      <Occasion occasion={party.occasion} {connection} />
    {/await}
  {/if}
  <header class="felt centred">
    <Dice faces={[1, 1, 1]} hits={[me.here, me.here, me.here]} />
    {#if me.here}
      <h1 {@attach landHere}><WholeWords text="You’re in, {isolated(me.name ?? '')}!" /></h1>
      <p>The game begins here when the host is ready.</p>
    {:else}
      <h1 {@attach landHere}>Come and play Bunco!</h1>
    {/if}
    <p class="muted">Party code <b>{party.code}</b></p>
    {#if cents > 0}
      <p>Everyone chips in <b>{money(cents, party.rules.currency)}</b></p>
    {/if}
  </header>
  <NotMe {connection} {view} bare />

  {#if isStranger && expected.length > 0}
    <section class="card stack">
      <h2>On the list? Tap your name</h2>
      <div class="row">
        {#each expected as { guest, name } (guest)}
          <button class="button" onclick={() => connection.act({ type: 'claim', guest })}>
            <bdi>{name}</bdi>
          </button>
        {/each}
      </div>
    </section>
  {:else if isStranger && crowded && couldBeListed && !party.locked}
    <button class="button gold" onclick={() => (open = 'find')}>On the list? Find your name</button>
  {/if}
  {#if !me.here}<JoinForm {connection} {view} />{/if}
  {#if onwatch}<button class="button" onclick={onwatch}>Just watch</button>{/if}

  {#if pulse.here > 0}
    <section class="card stack">
      <h2>{count(pulse.here, 'person is', 'people are')} here</h2>
      {#if !crowded}
        <ul class="plain-list row">
          {#each people.filter(({ here }) => here) as { guest, name } (guest)}
            <li dir="auto">{name}</li>
          {/each}
        </ul>
      {/if}
    </section>
  {/if}

  <button class="button" onclick={() => (open = 'rules')}>How to play</button>
  {#if me.here}
    <div class="row last">
      <button class="button quiet" onclick={() => (open = 'rename')}>Change my name</button>
      <button class="button quiet" onclick={() => connection.act({ type: 'leave' })}>Leave</button>
    </div>
  {/if}
</main>

{#if open === 'rules'}
  {#await import('../../../features/rules/HowToPlay.svelte') then { default: HowToPlay }}
    <HowToPlay {party} onclose={close} />
  {/await}
{:else if open === 'find'}
  {#await import('../../../features/joining/PickName.svelte') then { default: PickName }}
    <PickName
      {connection}
      {view}
      onpick={(guest) => (close(), void connection.act({ type: 'claim', guest }))}
      onclose={close}
    />
  {/await}
{:else if open === 'rename' && me.guest !== null}
  {const guest = $derived(me.guest)}
  {#await import('../../../features/joining/Rename.svelte') then { default: Rename }}
    <Rename {connection} {guest} name={me.name ?? ''} onclose={close} />
  {/await}
{/if}

<style>
  main {
    --die: min(15vw, 60px);
    overflow-wrap: anywhere;
  }

  h1 {
    margin: 4px 0;
  }

  ul {
    gap: 6px;
  }

  li {
    padding: 4px 12px;
    border-radius: 16px;
    background: var(--highlight);
  }

  .last {
    justify-content: space-evenly;
  }
</style>
