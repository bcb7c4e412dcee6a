<!-- @component Who is playing, on one device that they pass around. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Icon from '../../components/Icon.svelte';
  import { landHere } from '../../lib/announce';
  import { warmUp } from '../../lib/backend';
  import { ROOT } from '../../lib/router.svelte';
  import { fields, oneOf, stored } from '../../lib/storage';
  import { list } from '../../lib/words';
  import { opponents } from '../../features/own-game/opponents';
  import { playTogether } from '../../features/own-game/start';
  import { PICTURES } from '../../features/players/drawings';
  import Face from '../../features/players/Face.svelte';
  import { people, type Person } from '../../features/players/people.svelte';
  import PlayerDialog from '../../features/players/PlayerDialog.svelte';
  import { gamesOf, savedRecord } from '../../features/record/record';
  import { among, tallyLine } from '../../features/record/tallies';

  warmUp();

  const [FEWEST, MOST] = [2, 8];
  const COMPUTERS = [0, 1, 2, 3].map((value) => ({ value, label: String(value || 'None') }));
  const LENGTHS = [
    { value: 'short', label: 'Short', hint: '3 rounds, each to 11 points' },
    { value: 'full', label: 'Full', hint: '6 rounds, each to 21 points' },
  ] as const;

  const saved = stored('together', (found) => ({
    computers: oneOf<number>(fields(found).computers, [0, 1, 2, 3]),
    length: oneOf(fields(found).length, ['short', 'full']),
  }));
  const chosen = $state(saved.read());
  $effect(() => saved.write(chosen));

  // Her wins are found by this name, so from now on it does not follow what she types at a party.
  const { own } = people;
  if (own) people.own = own;
  if (own && !people.all.length) people.all = [{ name: own, picture: 'sun', playing: true }];

  let editing = $state.raw<{ person?: Person }>();
  const names = $derived(people.all.filter(({ playing }) => playing).map(({ name }) => name));
  const computers = $derived(opponents(chosen.computers, names));
  // Read again after each change of name, which the record follows.
  const tally = $derived(among(gamesOf(savedRecord.read()), names));
  const missing = $derived(FEWEST - names.length);

  function toggle(person: Person): void {
    people.all = people.all.map((it) => (it === person ? { ...it, playing: !it.playing } : it));
  }

  function start(): void {
    if (missing > 0 || names.length > MOST) return;
    const rules = chosen.length === 'full' ? { preset: 'head-to-head' } : undefined;
    void playTogether(names, computers, rules);
  }
</script>

<svelte:head><title>Play together · Bunco</title></svelte:head>

<main class="page">
  <nav><a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a></nav>
  <h1 {@attach landHere}>Who’s playing?</h1>
  <p class="muted">Take turns on this one screen. There is nothing to learn: just tap Roll.</p>

  {#if people.all.length}
    <ul class="plain-list card">
      {#each people.all as person (person.name)}
        <li class="row">
          <label class="check words">
            <input type="checkbox" checked={person.playing} onchange={() => toggle(person)} />
            <Face drawing={PICTURES[person.picture]} mood={person.playing ? 'glad' : 'calm'} />
            <bdi class="grow">{person.name}</bdi>
          </label>
          <button class="button quiet" onclick={() => (editing = { person })}>
            Change<span class="unseen"> {person.name}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <button class={['button', missing > 0 && 'gold']} onclick={() => (editing = {})}>
    Add a player
  </button>
  {#if tally.some(([, wins]) => wins)}
    <p class="centred">
      Games won so far: <b>{tallyLine(tally)}</b>
    </p>
  {/if}

  <Choice label="How long?" options={LENGTHS} bind:value={chosen.length} />
  <Choice label="Computer players" options={COMPUTERS} bind:value={chosen.computers} />
  {#if computers.length}<p class="muted">{list(computers)} will join you.</p>{/if}

  <div class="dock centred">
    <p role="status">
      {#if missing > 0}
        {people.all.length < FEWEST ? 'Add' : 'Check off'}
        {missing > 1 ? 'two players' : 'one more player'} to start.
      {:else if names.length > MOST}
        Up to {MOST} can play at once. Uncheck {names.length - MOST}.
      {/if}
    </p>
    <button
      class="button primary big"
      aria-disabled={missing > 0 || names.length > MOST}
      onclick={start}
    >
      Start the game
    </button>
  </div>
</main>

{#if editing}
  <PlayerDialog person={editing.person} onclose={() => (editing = undefined)} />
{/if}

<style>
  ul {
    padding: 0 6px 0 12px;
  }

  li {
    position: relative;
    gap: 0;
    padding: 6px 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  label {
    gap: 8px;
  }

  bdi {
    font-weight: 700;
  }

  [role='status'] {
    margin-bottom: 4px;
  }
</style>
