<!-- @component Other games against the computer: another opponent, a partner, other rules. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Select from '../../components/Select.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import { fields, stored } from '../../lib/storage';
  import { patiently } from '../../lib/retry';
  import { opponents } from '../../features/own-game/opponents';
  import { playComputer } from '../../features/own-game/start';
  import { PORTRAITS } from '../../features/players/drawings';
  import { people } from '../../features/players/people.svelte';
  import PickPicture from '../../features/players/PickPicture.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const COMPANY = [
    { value: 'one', label: 'One opponent', players: 2, teams: 'never' },
    { value: 'two', label: 'Two opponents', players: 3, teams: 'never' },
    { value: 'three', label: 'Three opponents', players: 4, teams: 'never' },
    { value: 'partner', label: 'With a partner', players: 4, teams: 'always' },
    { value: 'party', label: 'A party of twelve', players: 12, teams: 'always' },
  ] as const;
  const STANDARD = 'head-to-head';

  const saved = stored('solo-options', (found) => {
    const { company, preset } = fields(found);
    return { company: String(company), preset: String(preset) };
  });
  const chosen = $state(saved.read());
  const company = $derived(COMPANY.find(({ value }) => value === chosen.company) ?? COMPANY[0]);

  const everyone = opponents(Infinity, [people.own]);
  const drawings = Object.fromEntries(
    Object.entries(PORTRAITS).filter(([name]) => everyone.includes(name)),
  );
  let first = $state(everyone[0] ?? '');

  function start(preset: string): void {
    saved.write(chosen);
    const { players, teams } = company;
    void playComputer(opponents(players - 1, [people.own], first), { preset, teams }, players);
  }
</script>

<Dialog title="More ways to play" {onclose}>
  <Choice
    label="Who is playing?"
    options={COMPANY}
    value={company.value}
    onchange={(value) => (chosen.company = value)}
  />
  {#if company.players === 2}
    <PickPicture label="Your opponent" {drawings} bind:value={first} />
  {/if}
  {#await patiently(backend.presets) then presets}
    {const preset = $derived(
      presets.find(({ name }) => name === chosen.preset) ??
        presets.find(({ name }) => name === STANDARD),
    )}
    <Select
      label="Rules"
      options={presets.map(({ name, title }) => [name, title] as const)}
      value={preset?.name ?? STANDARD}
      onchange={(name) => (chosen.preset = name)}
    />
    <p>{preset?.blurb}</p>
    <div class="dock">
      <button class="button primary big" onclick={() => start(preset?.name ?? STANDARD)}>
        Start the game
      </button>
    </div>
  {:catch error}
    <p class="error" role="alert">{problemOf(error).message}</p>
  {/await}
</Dialog>

<style>
  /* Down over the dialog's own padding. */
  .dock {
    bottom: -22px;
    margin-bottom: -22px;
  }
</style>
