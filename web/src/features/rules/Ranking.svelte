<!-- @component The order of the standings, one tie-break after another. -->
<script lang="ts">
  import Select from '../../components/Select.svelte';

  const { steps, onchange }: { steps: string[]; onchange: (steps: string[]) => void } = $props();

  const SHARE = '';
  const STEPS = [
    ['wins', 'Most wins'],
    ['buncos', 'Most Buncos'],
    ['points', 'Most points'],
    ['roll_off', 'A roll-off for first place'],
    [SHARE, 'They share the place'],
  ] as const;
  const LABELS = [
    'The standings go by',
    'If level, then',
    'If still level',
    'If level on all three',
  ];

  const asked = $derived(steps.includes('roll_off') ? steps : [...steps, SHARE]);

  function choose(place: number, step: string): void {
    const last = step === SHARE || step === 'roll_off';
    const after = last ? [] : steps.slice(place + 1).filter((later) => later !== step);
    onchange([...steps.slice(0, place), step, ...after].filter((kept) => kept !== SHARE));
  }
</script>

{#each asked as value, place (place)}
  <Select
    label={LABELS[place] ?? ''}
    options={STEPS.filter(([step]) => (step ? !steps.slice(0, place).includes(step) : place > 0))}
    {value}
    onchange={(step) => choose(place, step)}
  />
{/each}
