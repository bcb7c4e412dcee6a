<script lang="ts">
  import Page from './Page.svelte';

  const TIMES = [
    [
      'Old England',
      'Bunco descends from an English game called 8-Dice Cloth. Some sources put it in the 18th century, and others in the 19th.',
    ],
    ['1855', 'The game reaches San Francisco, where it goes by the name of banco.'],
    [
      'The bunco parlors',
      'So many of the gambling parlors are crooked that “bunco” comes to mean any swindle. The police who chase swindlers become the bunco squad.',
    ],
    ['The 1920s', 'It is back, in the speakeasies of Prohibition.'],
    ['The 1980s', 'It returns again, this time as a friendly game among neighbors.'],
    ['1996', 'The World Bunco Association is founded.'],
  ];
</script>

<Page title="A short history" lead="The friendliest of games has a shady past.">
  <ol class="plain-list">
    {#each TIMES as [when, what] (when)}
      <li>
        <h2>{when}</h2>
        <p>{what}</p>
      </li>
    {/each}
  </ol>
  <p>Curious what the gamblers played? You can try it next, and keep your money.</p>
</Page>

<style>
  li {
    position: relative;
    margin-left: 9px;
    padding: 0 0 22px 22px;
    border-left: 3px solid var(--line);
  }

  li:last-child {
    padding-bottom: 0;
    border-color: transparent;
  }

  li::before {
    content: '';
    position: absolute;
    top: 0;
    left: -12px;
    width: 21px;
    height: 21px;
    border-radius: 6px;
    background: var(--gold) radial-gradient(circle, var(--plum) 3px, transparent 4px);
  }

  h2 {
    margin-bottom: 4px;
  }
</style>
