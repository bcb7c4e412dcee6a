<!-- @component Stake play chips on a number, and roll. The server says what each outcome pays. -->
<script lang="ts">
  import Choice from '../../../components/Choice.svelte';
  import type { CasinoOutcome } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import { Hand } from './hand.svelte';
  import PickFace from './PickFace.svelte';
  import Tray from './Tray.svelte';

  const PURSE = 20;
  const STAKES = [1, 2, 5];
  const HOW_MANY = ['No', 'One', 'Two', 'Three'];
  const WELCOME = {
    hits: [] as boolean[],
    headline: 'Place your bet',
    detail: `You have ${PURSE} play chips.`,
  };

  const { outcomes }: { outcomes: CasinoOutcome[] } = $props();

  const hand = new Hand();
  let chips = $state(PURSE);
  let number = $state(6);
  let wanted = $state(1);
  let result = $state.raw(WELCOME);
  const stake = $derived(Math.min(wanted, chips));

  function play(): void {
    // The bet stands as it was when the dice left the hand.
    const bet = { number, stake };
    hand.roll((faces) => {
      const hits = faces.map((face) => face === bet.number);
      const matches = hits.filter(Boolean).length;
      const gain = bet.stake * (outcomes[matches]?.pays ?? 0);
      const shown = `${HOW_MANY[matches]} ${bet.number}${matches === 1 ? '' : 's'}`;
      chips += gain;
      result = {
        hits,
        headline: `${shown}: you ${gain > 0 ? 'win' : 'lose'} ${Math.abs(gain)}`,
        detail:
          chips > 0 ? `You have ${count(chips, 'play chip')}.` : 'The house has all your chips.',
      };
    });
  }

  function restart(): void {
    [chips, result] = [PURSE, WELCOME];
  }
</script>

<PickFace label="Your number" bind:value={number} />
<Choice
  label="Chips to bet"
  options={STAKES.map((value) => ({ value, label: String(value) }))}
  bind:value={wanted}
/>
<Tray {hand} {...result} brief />
<button data-repeats class="button primary big" onclick={chips > 0 ? play : restart}>
  {chips > 0 ? `Bet ${stake} and roll` : 'Start over'}
</button>
