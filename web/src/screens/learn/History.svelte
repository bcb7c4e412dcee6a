<script lang="ts">
  import Page from './Page.svelte';

  const TIMES = [
    [
      'Old England',
      'It all starts with an English game called 8-Dice Cloth, played on a cloth marked with numbers. Some say that was in the 1700s, and others the 1800s.',
    ],
    [
      '1855',
      'A gambler brings the game to Gold Rush San Francisco. He calls it banco, and before long people are saying bunco.',
    ],
    [
      'The 1870s and 1880s',
      'Bunco parlors spread across the country. So many are crooked that “bunco” comes to mean any swindle.',
    ],
    [
      'The 1920s',
      'Prohibition brings the game back, in the speakeasies of Chicago. The detectives who raid them are called bunco squads.',
    ],
    [
      'The 1980s',
      'Bunco comes back again, this time to the living room. Women get together once a month in groups of twelve, and they add the bell, the fuzzy die and the prizes.',
    ],
    [
      '1996',
      'Leslie Crouch founds the World Bunco Association. It says that about 21 million people in the United States play, citing a Procter & Gamble study.',
    ],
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
