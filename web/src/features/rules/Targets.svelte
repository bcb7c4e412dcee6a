<script lang="ts">
  import Select from '../../components/Select.svelte';
  import type { Target, Unchecked } from '../../lib/protocol';
  import type { Option } from './questions';

  interface Props {
    label: string;
    targets: readonly Unchecked<Target>[];
    onchange: (targets: readonly Unchecked<Target>[]) => void;
  }

  const { label, targets, onchange }: Props = $props();
  const MOST = 24;
  const OPTIONS: Option[] = [
    ...[1, 2, 3, 4, 5, 6].map((face): Option => [face, `${face}s`]),
    ['wild', 'Wild'],
  ];

  function add(): void {
    const last = targets[targets.length - 1];
    onchange([...targets, typeof last === 'number' ? (last % 6) + 1 : 'wild']);
  }
</script>

<fieldset>
  <legend><b>{label}</b></legend>
  <p class="muted">In a wild round, the head table picks.</p>
  <div class="rounds">
    {#each targets as value, round (round)}
      <Select
        label="Round {round + 1}"
        options={OPTIONS}
        {value}
        onchange={(target) => onchange(targets.map((old, i) => (i === round ? target : old)))}
      />
    {/each}
  </div>
  <div class="row">
    <button class="button" data-repeats disabled={targets.length >= MOST} onclick={add}>
      Add a round
    </button>
    <button
      class="button"
      data-repeats
      disabled={targets.length <= 1}
      onclick={() => onchange(targets.slice(0, -1))}
    >
      Drop the last
    </button>
  </div>
</fieldset>

<style>
  .rounds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.8rem, 1fr));
    gap: 8px;
    margin: 8px 0 var(--gap);
  }
</style>
