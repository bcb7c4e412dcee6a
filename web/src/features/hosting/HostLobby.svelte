<!-- @component The host's view while people gather: invite, see who is here, choose rules, start. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import Choice from '../../components/Choice.svelte';
  import { landHere } from '../../lib/announce';
  import { keepAwake } from '../../lib/awake';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Fill, RulesDraft, View } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import Commitment from '../fair-dice/Commitment.svelte';
  import AddList from './guest-list/AddList.svelte';
  import JoinForm from '../joining/JoinForm.svelte';
  import GuestList from './GuestList.svelte';
  import HeldTables from './HeldTables.svelte';
  import Invite from './Invite.svelte';
  import Length from '../rules/Length.svelte';
  import { wasEditing } from '../rules/saved';
  import Summary from '../rules/Summary.svelte';
  import { couldBeHost } from './own-name';
  import SaveLink from './SaveLink.svelte';
  import Tables from './Tables.svelte';
  import WhichIsYou from './WhichIsYou.svelte';

  interface Props {
    connection: Connection;
    view: View;
    oncontrols: () => void;
    /** Takes the place of the invitation and the guest list. */
    guests?: Snippet;
    /** Goes under the house rules. */
    more?: Snippet;
    /** The way to a large event's tools. */
    tools: Snippet;
  }

  const { connection, view, oncontrols, guests, more, tools }: Props = $props();
  const { me, party, people, pulse, seating } = $derived(view);
  $effect(() => connection.follow('people', 'seating'));
  $effect(keepAwake);

  const online = $derived(party.kind === 'online');
  /** Plans are made for the whole list, before anyone on it has been ticked. */
  const expected = $derived(people?.guests.filter(({ kind }) => kind === 'person').length ?? 0);
  const isHeld = $derived(people?.guests.some(({ table }) => table !== undefined));
  let editing = $state(untrack(() => wasEditing(connection.party)));
  let askingName = $state(false);
  let editButton = $state<HTMLElement>();

  const fills: { value: Fill; label: string; hint: string }[] = $derived([
    { value: 'ghosts', label: 'Ghosts', hint: 'A ghost’s partner rolls for both' },
    { value: 'computers', label: 'Computers', hint: 'They roll by themselves and win no prizes' },
    {
      value: 'small_tables',
      label: 'Small tables',
      hint: `Two or three play for themselves, to ${party.rules.small_goal}`,
    },
  ]);

  /** Two or three friends play for themselves, so no seat counts as empty. */
  const spareSeats = $derived(
    online &&
      pulse.here < 4 &&
      party.rules.table_size === 4 &&
      seating?.length === 1 &&
      !seating[0]?.partners,
  );

  const readiness = $derived.by(() => {
    if (!people?.can_start) return 'Waiting for players';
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

  async function addComputers(): Promise<void> {
    if (await setRules({ ...party.rules, teams: 'always' })) {
      await connection.act({ type: 'set_fill', fill: 'computers' });
    }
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
    <div class="top stack">
      <header class="row">
        <h1 {@attach landHere}>{party.occasion?.name || 'Your party'}</h1>
        <button class="button" onclick={oncontrols}>Host controls</button>
      </header>
      {#if me.owner && party.code}<SaveLink {connection} />{/if}
      {#if party.occasion}{@render tools()}{/if}
    </div>

    <div class="stack">
      {#if guests}{@render guests()}{:else}
        {#if party.code}<Invite code={party.code} occasion={party.occasion} />{/if}
        {#if !me.here}<JoinForm {connection} {view} />{/if}
        <section class="card stack">
          <h2>Who is here: {pulse.here}</h2>
          {#if party.locked}<p><b>The door is locked.</b> Open it under Host controls.</p>{/if}
          {#if people?.guests.length === 0}<p class="muted">Names appear as people arrive.</p>{/if}
          <GuestList {connection} {view} />
          <AddList {connection} />
        </section>{/if}
    </div>

    <div class="stack">
      {#if seating?.length || people?.short || isHeld}
        <section class="card stack">
          <h2>Tables</h2>
          {#if isHeld}
            <HeldTables {connection} people={people?.guests ?? []} />
          {:else}
            <Tables seating={seating ?? []} timed={party.rules.round_ends === 'timer'} />
          {/if}
          {#if people?.short}
            <Choice
              label="Some seats are empty. What shall we do?"
              options={fills.filter(({ value }) => online || value !== 'computers')}
              value={party.fill}
              onchange={(fill) => connection.act({ type: 'set_fill', fill })}
            />
          {:else if spareSeats}
            <button class="button" onclick={addComputers}>Add computers and play in teams</button>
          {/if}
        </section>
      {/if}
      <section class="card stack">
        <h2>House rules</h2>
        {#each people?.warnings ?? [] as warning (warning)}<p class="error">{warning}</p>{/each}
        <Summary sections={party.summary} brief />
        <button class="button" bind:this={editButton} onclick={() => (editing = true)}>
          Change the rules
        </button>
        <Commitment commitment={party.commitment} />
      </section>
      <Length
        rules={party.rules}
        players={expected}
        {online}
        onsets={(sets) => setRules({ ...party.rules, sets })}
      />
      {@render more?.()}
      {#if !party.occasion}{@render tools()}{/if}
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

    .top,
    .dock {
      grid-column: 1 / -1;
    }
  }
</style>
