<!-- @component The order of the standings, one tie-break after another. -->
<script lang="ts">
  import Select from '../../components/Select.svelte';
  import type { Ranking as Step, RankingChoice } from '../../lib/protocol';

  interface Props {
    steps: readonly Step[];
    choices: RankingChoice[];
    onchange: (steps: Step[]) => void;
  }

  const { steps, choices, onchange }: Props = $props();

  const SHARE = '';
  const LABELS = ['The standings go by', 'If tied, then', 'If still tied', 'If tied on all three'];

  const options = $derived([
    ...choices.map(({ value, label }) => [value, label] as const),
    [SHARE, 'They share the place'] as const,
  ]);
  const isLast = (step: Step): boolean => choices.some(({ value, last }) => last && value === step);
  const asked = $derived(steps.some(isLast) ? steps : ([...steps, SHARE] as const));

  function choose(place: number, step: Step | typeof SHARE): void {
    const before = steps.slice(0, place);
    if (step === SHARE) return onchange(before);
    const after = isLast(step) ? [] : steps.slice(place + 1).filter((later) => later !== step);
    onchange([...before, step, ...after]);
  }
</script>

{#each asked as value, place (place)}
  <Select
    label={LABELS[place] ?? 'If tied even then'}
    options={options.filter(([step]) => (step ? !steps.slice(0, place).includes(step) : place > 0))}
    {value}
    onchange={(step) => choose(place, step)}
  />
{/each}
