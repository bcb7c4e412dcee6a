<!-- @component Everything under `/learn`. The pages come as one download, so turning to the next is instant. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import NotFound from '../../components/NotFound.svelte';
  import Basics from './Basics.svelte';
  import Casino from './Casino.svelte';
  import Contents from './Contents.svelte';
  import FairDice from './FairDice.svelte';
  import FirstNight from './FirstNight.svelte';
  import Glossary from './Glossary.svelte';
  import History from './History.svelte';
  import Mistakes from './Mistakes.svelte';
  import Odds from './Odds.svelte';
  import PartyGame from './PartyGame.svelte';
  import Planner from './Planner.svelte';
  import Questions from './Questions.svelte';
  import Strategy from './Strategy.svelte';
  import Variants from './Variants.svelte';

  const PAGES = new Map<string, Component>([
    ['', Contents],
    ['how-to-play', Basics],
    ['party', PartyGame],
    ['first-night', FirstNight],
    ['planner', Planner],
    ['mistakes', Mistakes],
    ['variants', Variants],
    ['strategy', Strategy],
    ['odds', Odds],
    ['fair-dice', FairDice],
    ['history', History],
    ['casino', Casino],
    ['questions', Questions],
    ['glossary', Glossary],
  ]);

  const { param }: { param: string } = $props();
  const Shown = $derived(PAGES.get(param) ?? NotFound);
</script>

<Shown />
