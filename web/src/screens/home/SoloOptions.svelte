<!-- @component Other games against the computer: more players, a partner, other rules. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Select from '../../components/Select.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import { fields, stored } from '../../lib/storage';
  import { patiently } from '../../lib/retry';
  import { startGame } from '../../features/solo/start';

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

  function start(preset: string): void {
    saved.write(chosen);
    void startGame({ players: company.players, rules: { preset, teams: company.teams } });
  }
</script>

<Dialog title="More ways to play" {onclose}>
  <Choice
    label="Who is playing?"
    options={COMPANY}
    value={company.value}
    onchange={(value) => (chosen.company = value)}
  />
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
    <p class="muted">Your record counts only the standard game: one opponent, head to head.</p>
    <button class="button primary big" onclick={() => start(preset?.name ?? STANDARD)}>
      Start the game
    </button>
  {:catch error}
    <p class="error" role="alert">{problemOf(error).message}</p>
  {/await}
</Dialog>
