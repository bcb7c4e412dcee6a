<!-- @component Each side's score, with a bar that fills toward the goal. -->
<script lang="ts">
  import Meter from './Meter.svelte';

  interface Props {
    sides: readonly { name: string; score: number; active?: boolean }[];
    /** Where a bar is full. With none, the bars measure against the leader. */
    goal: number | null;
  }

  const { sides, goal }: Props = $props();
  const COLORS = ['--accent', '--second', '--third', '--fourth'];
  const full = $derived(goal ?? Math.max(10, ...sides.map((side) => side.score)) * 1.15);
  /** Chinese, Japanese and Korean characters are two letters wide. */
  const width = (name: string): number => name.replace(/[\u2e80-\ud7af]/g, '00').length;
  const longest = $derived(Math.max(...sides.map(({ name }) => width(name))));
</script>

<ul class="plain-list" aria-label={goal ? `Race to ${goal}` : 'Scores'}>
  {#each sides as side, i (i)}
    <li style:--side="var({COLORS[i % COLORS.length]})" class={{ active: side.active }}>
      <b class="name" style:--wanted="{longest}ch">{side.name}</b>
      <Meter part={side.score / full} />
      <span class="score">
        {#key side.score}<span class="display">{side.score}</span>{/key}
        {#if goal}<span class="muted">
            <span class="unseen">of</span> <span aria-hidden="true">/</span>{goal}
          </span>{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 10px;
    padding: 1px 10px;
    border-radius: 12px;
  }

  .active {
    background: var(--highlight);
  }

  .name {
    width: clamp(36%, var(--wanted), 54%);
    min-width: min(5.5em, 100%);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .score {
    min-width: 2em;
    margin-left: auto;
    text-align: right;
    white-space: nowrap;
  }

  .display {
    display: inline-block;
    min-width: 1.25em;
    font-size: 1.6em;
    color: var(--side);
    animation: pop 0.3s ease-out;
  }

  @keyframes pop {
    from {
      transform: scale(1.45);
    }
  }
</style>
