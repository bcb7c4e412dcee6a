<!-- @component The standard game in a minute, or a party's own rules. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { isOwnGame } from '../../lib/own-game';
  import type { PartyView } from '../../lib/protocol';
  import { ROOT } from '../../lib/router.svelte';
  import Commitment from '../fair-dice/Commitment.svelte';
  import Summary from './Summary.svelte';

  const { party, onclose }: { party: PartyView; onclose: () => void } = $props();

  // A game against the computer gives no prizes.
  const sections = $derived(
    party.summary.filter(({ topic }) => !isOwnGame(party) || topic !== 'prizes'),
  );

  const EXAMPLES = [
    { dice: [3, 5, 1], lit: 1, name: 'One 3', worth: '1 point' },
    { dice: [3, 3, 6], lit: 2, name: 'Two 3s', worth: '2 points' },
    { dice: [5, 5, 5], lit: 3, name: 'Baby Bunco', worth: '5 points' },
    { dice: [3, 3, 3], lit: 3, name: 'Bunco!', worth: '21 points' },
    { dice: [1, 2, 4], lit: 0, name: 'No 3s', worth: 'Pass the dice' },
  ];
</script>

<Dialog title="How to play" {onclose}>
  {#if !party.standard}
    <Summary {sections} />
  {:else}
    <p>
      There are six rounds. In round 1 you roll for 1s, in round 2 for 2s, and so on.
      <b>Keep rolling as long as you score.</b> For example, in round 3:
    </p>
    <ul class="card plain-list stack">
      {#each EXAMPLES as { dice, lit, name, worth } (name)}
        <li class="row">
          <span class="dice" role="img" aria-label={dice.join(', ')}>
            {#each dice as face, i (i)}<Die {face} hit={i < lit} size="36px" />{/each}
          </span>
          <span><b>{name}</b><br />{worth}</span>
        </li>
      {/each}
    </ul>
    <p>
      <b>The first to 21 wins the round.</b> Win the most rounds to win the game. Total points break a
      tie.
    </p>
    <p>Press Roll, or Space or Enter. On the computer’s turn, the same press hurries it along.</p>
  {/if}
  <Commitment commitment={party.commitment} />
  <button class="button primary" onclick={onclose}>Got it</button>
  <a class="button quiet" href="{ROOT}/learn" target="_blank">More about Bunco, in a new tab</a>
</Dialog>

<style>
  li {
    line-height: 1.15;
  }

  .dice {
    display: flex;
    gap: 5px;
  }
</style>
