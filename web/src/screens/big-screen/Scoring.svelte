<!-- @component What the dice are worth, for the first round, when there are no standings yet. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Die from '../../components/Die.svelte';
  import { backend } from '../../lib/backend';
  import type { Rules, ScoredRoll, Words } from '../../lib/protocol';
  import { keepTrying } from '../../lib/retry';
  import { capitalized, count, one } from '../../lib/words';

  interface Props {
    target: number;
    rules: Rules;
    words: Words;
    /** Only real dice can be grabbed. */
    realDice: boolean;
  }

  const { target, rules, words, realDice }: Props = $props();

  let rolls = $state.raw<{ face: number; all: ScoredRoll[] }>();
  /** Each view is a new object, so this keeps the effect from running with every roll. */
  const question = $derived(JSON.stringify([target, rules]));
  $effect(() => {
    void question;
    const asked = untrack(() => [rules, target] as const);
    return keepTrying(
      () => backend.scoredRolls(...asked),
      (all) => (rolls = { face: asked[1], all }),
    );
  });

  const examples = $derived.by(() => {
    if (rolls?.face !== target) return [];
    const { all } = rolls;
    const [a = 0, b = 0] = [5, 2, 4].filter((face) => face !== target);
    const wipeouts = all.filter(({ score }) => score === 'wipeout');
    return [
      { dice: [target, a, b], name: `One ${target}` },
      { dice: [target, target, b], name: `Two ${target}s` },
      { dice: [a, a, a], name: capitalized(words.triple) },
      { dice: [target, target, target], name: 'Bunco!' },
      ...wipeouts.map(({ dice }) => ({ dice, name: capitalized(words.wipeout) })),
    ].map((it) => ({ ...it, roll: all.find(({ dice }) => `${dice}` === `${it.dice}`) }));
  });
  const wipeout = $derived(examples.some(({ roll }) => roll?.score === 'wipeout'));
</script>

<section class="panel paper">
  <h2>How to score</h2>
  <ul class="plain-list">
    {#each examples as { dice, name, roll }, row (row)}
      <li>
        {#each dice as face, i (i)}<Die {face} hit={face === target} size="1.8em" />{/each}
        <b class="grow">{name}</b>
        <span class="display">{roll?.points}</span>
      </li>
    {/each}
  </ul>
  <p>Keep rolling while you score.</p>
  {#if wipeout}<p>{capitalized(one(words.wipeout))} erases your score.</p>{/if}
  {#if realDice && rules.snatch}
    <p>
      <b>After a Bunco, grab the dice!</b>
      {rules.snatch === 'bunco'
        ? 'Whoever gets them takes the Bunco.'
        : `Each is worth ${count(rules.snatch, 'point')}.`}
    </p>
  {/if}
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

  p {
    font-size: 0.9em;
    line-height: 1.15;
  }

  .grow {
    margin-left: 0.3em;
    line-height: 1.1;
  }

  .display {
    font-size: 1.7em;
    color: var(--berry);
  }
</style>
