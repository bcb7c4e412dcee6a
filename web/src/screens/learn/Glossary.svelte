<script lang="ts">
  import Page from './Page.svelte';

  const WORDS = [
    ['Baby Bunco', 'Three alike that are not the target. Also called a mini Bunco.'],
    ['Bell', 'Starts and ends a round for the whole room.'],
    ['Bunco', 'All three dice on the target. Also spelled Bunko.'],
    [
      'Bunco squad',
      'The police who go after swindlers. They’re named for the crooked bunco parlors.',
    ],
    ['Fuzzy die', 'Usually held by whoever rolled the last Bunco. Also called the traveler.'],
    ['Ghost', 'The make-believe player in an empty seat. Its partner rolls for it.'],
    ['Goal', 'The score that wins a round, usually 21.'],
    ['Head table', 'Table 1. It has the bell, and sets the pace.'],
    ['House rules', 'The way your own group plays.'],
    [
      'Low table',
      'The last table, also called the losing table. The head table’s losers usually land here.',
    ],
    [
      'Middle table',
      'Any table between the head table and the low table. Win there and you usually move up.',
    ],
    ['Partner', 'The person across from you, who shares your score for one round.'],
    ['Pod', 'In a big room, a few tables whose players move only among themselves.'],
    ['Pot', 'The money that everyone puts in for prizes.'],
    ['Roll-off', 'Extra turns that settle a tie.'],
    ['Round', 'Play for one target, until a side wins or the bell rings.'],
    [
      'Round win',
      'What you get for having the top score at your table when a round ends. Mark it as a W.',
    ],
    ['Score card', 'Your own record of wins, losses and Buncos. It moves with you.'],
    ['Score sheet', 'Where a table keeps its points during a round. It stays at the table.'],
    ['Set', 'One round for each target, usually 1 to 6.'],
    ['Side', 'Whoever shares a score: a team of two, or one player alone.'],
    ['Sub', 'A friend who fills in for a regular.'],
    ['Target', 'The number that everyone is rolling for.'],
    ['Turn', 'All your rolls, from taking the dice to passing them on.'],
    ['Wild round', 'A round whose target the head table picks.'],
    ['Wipeout', 'In some groups, three 1s. They send your side’s score back to 0.'],
  ];
</script>

<Page title="Glossary" lead="The words you’ll hear around the table.">
  <dl class="card">
    {#each WORDS as [word, meaning] (word)}
      <div>
        <dt class="display">{word}</dt>
        <dd>{meaning}</dd>
      </div>
    {/each}
  </dl>
</Page>

<style>
  dl {
    padding-block: 2px;
  }

  div {
    padding: 12px 0;
  }

  div + div {
    border-top: 1px solid var(--line);
  }

  dt {
    margin-bottom: 2px;
    font-size: 1.1rem;
  }
</style>
