<!-- @component The dice and felts that she can choose, and how the others are earned. -->
<script lang="ts">
  import Meter from '../../components/Meter.svelte';
  import { chooseLook, chosenLooks, isDice, PLAIN } from '../../features/record/looks';
  import { MILESTONES, reached } from '../../features/record/milestones';
  import type { Game } from '../../features/record/record';
  import Swatch from '../../features/record/Swatch.svelte';

  const { games }: { games: Game[] } = $props();
  const earned = $derived(reached(games));
  const owned = $derived([...PLAIN.map((look) => ({ look, title: '' })), ...earned]);
  const chosen = chosenLooks.read();
</script>

<h2>Dice and felts</h2>
<p class="muted">They are just for looks. All dice roll the same.</p>
{#each ['Your dice', 'Your felt'] as heading, i (heading)}
  <fieldset class="card">
    <legend class="unseen">{heading}</legend>
    {#each owned.filter(({ look }) => isDice(look) === (i === 0)) as { look, title } (look)}
      <label class="check row">
        <input
          type="radio"
          name={heading}
          checked={chosen.includes(look)}
          onchange={() => chooseLook(look)}
        />
        <Swatch {look} />
        <span class="grow">
          <b>{look}</b>
          {#if title}<span class="muted">Earned: {title}</span>{/if}
        </span>
      </label>
    {/each}
  </fieldset>
{/each}

{#if earned.length < MILESTONES.length}
  <h2>Still to earn</h2>
  <ul class="plain-list card stack">
    {#each MILESTONES.filter((it) => !earned.includes(it)) as { title, goal, progress, look } (look)}
      <li class="row">
        <Swatch {look} />
        <span class="grow">
          <b>{title}</b>
          <span class="muted">{look}{goal > 1 ? `, ${progress(games)} of ${goal}` : ''}</span>
          {#if goal > 1}<Meter part={progress(games) / goal} />{/if}
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  fieldset {
    position: relative;
    padding-block: 6px;
  }

  ul {
    --side: var(--second);
    --meter: 6px;
  }

  label {
    padding: 6px 0;
  }

  .grow {
    flex-basis: 5em;
    line-height: 1.25;
  }

  b {
    display: block;
  }
</style>
