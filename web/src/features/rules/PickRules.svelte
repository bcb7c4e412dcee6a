<!-- @component A preset, or the house rules saved on this device. The address keeps the choice. -->
<script lang="ts" module>
  import Select from '../../components/Select.svelte';
  import { backend } from '../../lib/backend';
  import type { PresetView, RulesDraft } from '../../lib/protocol';
  import { savedRules } from './saved';
  import { presetOf, USUAL, USUAL_PLAYERS } from './usual';

  const OURS = 'ours';

  export function chosenRules(): RulesDraft {
    const preset = router.query.get('rules') ?? OURS;
    return preset === OURS ? (savedRules.read() ?? USUAL) : { preset };
  }

  /** The head count in the address, or the usual one. */
  export function chosenPlayers(most: number): number {
    const players = Number(router.query.get('players'));
    return Number.isInteger(players) && players >= 2 && players <= most ? players : USUAL_PLAYERS;
  }

  /** Keeps a choice in the address, beside the others. */
  export function remember(key: 'rules' | 'players', value: unknown): void {
    const { query } = router;
    query.set(key, String(value));
    router.rename(`${router.path}?${query}`);
  }
</script>

<script lang="ts">
  import { keepTrying } from '../../lib/retry';
  import { router } from '../../lib/router.svelte';

  let { rules = $bindable() }: { rules: RulesDraft } = $props();

  const saved = savedRules.read();
  let all = $state.raw<PresetView[]>([]);
  const options = $derived([
    ...(saved ? [[OURS, 'Our house rules'] as const] : []),
    ...all.map(({ name, title }) => [name, title] as const),
  ]);
  const name = $derived(presetOf(rules) ?? OURS);

  $effect(() =>
    keepTrying(backend.presets, (found) => {
      all = found;
      // A mistyped address may name a preset that does not exist.
      if (name !== OURS && !all.some((it) => it.name === name)) choose(OURS);
    }),
  );

  function choose(chosen: unknown): void {
    remember('rules', chosen);
    rules = chosenRules();
  }
</script>

{#if all.length > 0}
  <Select label="Rules" {options} value={name} onchange={choose} />
{/if}
