<!-- @component The host's view while people gather: who is here, how to get them in, and Start. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import Fold from '../../components/Fold.svelte';
  import { landHere } from '../../lib/announce';
  import { keepAwake } from '../../lib/awake';
  import type { Connection } from '../../lib/connection.svelte';
  import type { RulesDraft, View } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import Commitment from '../fair-dice/Commitment.svelte';
  import AddList from './guest-list/AddList.svelte';
  import BigScreenLink from './BigScreenLink.svelte';
  import JoinForm from '../joining/JoinForm.svelte';
  import Invite from './Invite.svelte';
  import Length from '../rules/Length.svelte';
  import { wasEditing } from '../rules/saved';
  import Summary from '../rules/Summary.svelte';
  import LobbyList from './LobbyList.svelte';
  import { couldBeHost } from './own-name';
  import SaveLink from './SaveLink.svelte';
  import Seats from './Seats.svelte';
  import WhichIsYou from './WhichIsYou.svelte';

  interface Props {
    connection: Connection;
    view: View;
    oncontrols: () => void;
    /** Takes the place of the invitation and the guest list. */
    guests?: Snippet;
    /** More folds, above the house rules. */
    more?: Snippet;
    /** The way to a large event's tools. */
    tools: Snippet;
  }

  const { connection, view, oncontrols, guests, more, tools }: Props = $props();
  const { me, party, people, pulse, room } = $derived(view);
  $effect(() => connection.follow('people', 'seating'));
  $effect(keepAwake);

  const online = $derived(party.kind === 'online');
  /** Plans are made for the whole list, before anyone on it is checked off. */
  const expected = $derived(people?.guests.filter(({ kind }) => kind === 'person').length ?? 0);
  /** More than a living room holds, so it may well need the tools of a large event. */
  const isLarge = $derived(Boolean(party.occasion) || expected > 24);
  const isOneColumn = !matchMedia('(min-width: 52em)').matches;
  let editing = $state(untrack(() => wasEditing(connection.party)));
  let askingName = $state(false);
  let editButton = $state<HTMLElement>();

  const ending = $derived(
    party.rules.round_ends === 'timer' ? 'Timed rounds' : `Play to ${party.rules.goal}`,
  );

  const readiness = $derived.by(() => {
    if (!people?.can_start)
      return !online && expected > 1 ? 'Check guests in first' : 'Waiting for players';
    return count(pulse.here, 'player') + (me.here || !online ? '' : ', not counting you');
  });

  async function stopEditing(): Promise<void> {
    editing = false;
    await tick();
    editButton?.focus();
  }

  function start(): void {
    askingName = false;
    void connection.act({ type: 'start' });
  }

  /** On phones, a name with no phone is rolled for, and it may be the host's own. */
  function askOrStart(): void {
    if (online && people?.can_start && couldBeHost(view).length) askingName = true;
    else start();
  }

  function setRules(rules: RulesDraft): Promise<boolean> {
    return connection.act({ type: 'set_rules', rules });
  }
</script>

{#if editing}
  {#await import('../rules/RulesEditor.svelte') then { default: RulesEditor }}
    <RulesEditor
      party={connection.party}
      rules={party.rules}
      words={party.words}
      players={expected}
      {online}
      onsave={setRules}
      onclose={stopEditing}
    />
  {/await}
{:else}
  <main class="page">
    <header class="row">
      <h1 {@attach landHere}>{party.occasion?.name || 'Your party'}</h1>
      <button class="button" onclick={oncontrols}>Host controls</button>
    </header>

    <div class="stack">
      {#if guests}{@render guests()}{:else if party.code}
        <Invite code={party.code} occasion={party.occasion} brief={isOneColumn} />
      {/if}
    </div>

    <div class="stack">
      {#if !guests}
        <section class="card stack">
          <h2>Who is here: {pulse.here}</h2>
          {#if party.locked}<p><b>The door is locked.</b> Open it under Host controls.</p>{/if}
          {#if !me.here}<JoinForm {connection} {view} />{/if}
          <LobbyList {connection} {view} />
          <AddList {connection} />
        </section>
        {#if party.code && isOneColumn}<BigScreenLink code={party.code} />{/if}
      {/if}
      {#if isLarge}{@render tools()}{/if}
      {#each people?.warnings ?? [] as warning (warning)}<p class="error">{warning}</p>{/each}
      <div class="stack folds">
        <Seats {connection} {view} />
        {@render more?.()}
        <Fold title="Length: {count(room.rounds, 'round')}">
          <Length
            rules={party.rules}
            players={expected}
            {online}
            onsets={(sets) => setRules({ ...party.rules, sets })}
          />
        </Fold>
        <Fold title="House rules: {ending}">
          <Summary sections={party.summary} />
          <Commitment commitment={party.commitment} />
        </Fold>
      </div>
      <button class="button" bind:this={editButton} onclick={() => (editing = true)}>
        Change the rules
      </button>
      {#if me.owner && party.code}<SaveLink {connection} />{/if}
      {#if !isLarge}{@render tools()}{/if}
    </div>

    <div class="dock centred">
      <button
        class={['button big', { primary: people?.can_start }]}
        aria-label="Start"
        aria-describedby="readiness"
        onclick={askOrStart}
      >
        Start <span id="readiness">{readiness}</span>
      </button>
    </div>
  </main>
{/if}

{#if askingName}
  <WhichIsYou {connection} {view} onseated={start} onclose={() => (askingName = false)}>
    <button class="button primary" onclick={start}>No, start without me</button>
  </WhichIsYou>
{/if}

<style>
  header {
    justify-content: space-between;
  }

  h1 {
    font-size: min(1.4rem, 7vw);
  }

  .folds {
    gap: 6px;
  }

  /* What is a card elsewhere needs no second frame in here. */
  section > :global(.card),
  .folds :global(details section.card) {
    padding: 0;
    border: 0;
    box-shadow: none;
  }

  .big {
    flex-direction: column;
    gap: 0;
  }

  #readiness {
    font: 400 1rem var(--text);
  }

  @media (min-width: 52em) {
    main {
      display: grid;
      grid-template: auto 1fr auto / repeat(2, minmax(0, 1fr));
      column-gap: 24px;
      max-width: 60rem;
    }

    header,
    .dock {
      grid-column: 1 / -1;
    }
  }
</style>
