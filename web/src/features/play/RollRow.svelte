<script lang="ts">
  import Die from '../../components/Die.svelte';
  import type { Roll } from '../../lib/protocol';
  import { hits } from './narration';

  const { name, roll, target }: { name: string; roll: Roll; target: number | null } = $props();
  const lit = $derived(hits(roll, target));
</script>

<li>
  <span class="grow">{name}</span>
  <span class="unseen">rolled {roll.dice.join(', ')}:</span>
  {#each roll.dice as face, i (i)}<Die {face} hit={lit[i]} size="26px" />{/each}
  <span class={['points', { muted: !roll.points }]}>
    {roll.score === 'wipeout' ? 'to 0' : roll.points ? `+${roll.points}` : 'pass'}
  </span>
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 32px;
    padding: 0 10px;
  }

  .grow {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .points {
    min-width: 3em;
    font-weight: 700;
    text-align: right;
  }

  .muted {
    font-weight: 400;
  }
</style>
