<!-- @component What the dice are worth, for the first round, when there are no standings yet. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import type { Rules } from '../../lib/protocol';
  import { fields } from '../../lib/storage';

  const { target, rules }: { target: number; rules: Rules } = $props();

  const points = $derived(fields(rules.points));
  /** Two other faces. Neither is 1, since three of those can be a wipeout. */
  const [a = 0, b = 0] = $derived([5, 2, 4].filter((face) => face !== target));
  const examples = $derived([
    { dice: [target, a, b], name: `One ${target}`, worth: points.one },
    { dice: [target, target, b], name: `Two ${target}s`, worth: points.two },
    {
      dice: [a, a, a],
      name: 'Baby Bunco',
      worth: a < target ? points.low_triple : points.high_triple,
    },
    { dice: [target, target, target], name: 'Bunco!', worth: points.bunco },
  ]);
</script>

<section class="panel paper">
  <h2>How to score</h2>
  <ul class="plain-list">
    {#each examples as { dice, name, worth } (name)}
      <li>
        {#each dice as face, i (i)}<Die {face} hit={face === target} size="1.8em" />{/each}
        <b class="grow">{name}</b>
        <span class="display">{worth}</span>
      </li>
    {/each}
  </ul>
  <p>Keep rolling while you score.</p>
</section>

<style>
  ul {
    display: grid;
    flex: 1;
    align-content: space-evenly;
    gap: 0.3em;
    padding: 0.3em 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }

  b {
    margin-left: 0.3em;
    line-height: 1.1;
  }

  .display {
    font-size: 1.7em;
    color: var(--berry);
  }
</style>
