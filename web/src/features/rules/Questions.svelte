<!-- @component Asks some of the questions, and puts the answers in the draft. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Field from '../../components/Field.svelte';
  import Select from '../../components/Select.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { RulesChoices } from '../../lib/protocol';
  import ShortAnswer from './ShortAnswer.svelte';
  import { advice, type Draft } from './draft.svelte';
  import Prizes from './Prizes.svelte';
  import { answerTo, concerns, withAnswer, type Question } from './questions';
  import Ranking from './Ranking.svelte';
  import Snatch from './Snatch.svelte';
  import Targets from './Targets.svelte';

  interface Props {
    draft: Draft;
    questions: Question[];
    choices: RulesChoices | undefined;
  }

  const { draft, questions, choices }: Props = $props();
</script>

{#each questions as question (question.key)}
  {const { key, label, hint } = $derived(question)}
  {const { problem } = $derived(draft)}
  {const value = $derived(answerTo(draft.rules, key))}
  {const error = $derived(problem && concerns(question, problem.key) ? advice(problem) : undefined)}
  {const onchange = (answer: unknown): void => {
    draft.rules = withAnswer(draft.rules, key, answer);
  }}
  {#if error || (question.when?.(draft.rules) ?? true)}
    {#if question.input === 'switch'}
      <Switch {label} {hint} checked={value === true} {onchange} />
    {:else if question.input === 'choice'}
      {const options = $derived(
        question.options.map(([value, label, hint]) => ({ value, label, hint })),
      )}
      <div><Choice {label} {options} {value} {onchange} /></div>
    {:else if question.input === 'select'}
      <Select {label} options={question.options} {value} {onchange} />
    {:else if question.input === 'words'}
      <Field {label} {hint} {error} bind:value={() => String(value ?? ''), onchange} />
    {:else if question.input === 'snatch'}
      <Snatch {label} {error} snatch={draft.rules.snatch ?? 0} {onchange} />
    {:else if question.input === 'targets'}
      <Targets {label} targets={draft.rules.targets ?? []} {onchange} />
    {:else if question.input === 'ranking'}
      {#if choices}<Ranking
          steps={draft.rules.ranking ?? []}
          choices={choices.ranking}
          {onchange}
        />{/if}
    {:else if question.input === 'prizes'}
      {#if choices}<Prizes
          {draft}
          choices={draft.checked?.prize_choices ?? choices.prizes}
          {error}
          {onchange}
        />{/if}
    {:else}
      <ShortAnswer
        {label}
        {hint}
        {error}
        input={question.input}
        value={typeof value === 'number' ? value : String(value ?? '')}
        {onchange}
      />
    {/if}
  {/if}
{/each}

<style>
  /* These choices are sentences, and read best one under another. */
  div :global(label) {
    gap: var(--gap);
    width: 100%;
    padding-inline: 12px;
  }
</style>
