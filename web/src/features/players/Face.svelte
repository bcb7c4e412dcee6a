<!-- @component A player's picture, `--face` wide. It is decoration: put her name beside it. -->
<script lang="ts">
  import { MOODS, type Layer, type Mood } from './drawings';

  const { drawing, mood = 'calm' }: { drawing: Layer[]; mood?: Mood } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  {#each [...drawing, ...MOODS[mood]] as [color, d, width], i (i)}
    <path {d} fill={width ? 'none' : color} stroke={color} stroke-width={width ?? 0} />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--face, 48px);
    height: var(--face, 48px);
    border-radius: 50%;
    vertical-align: middle;
    stroke-linecap: round;
  }
</style>
