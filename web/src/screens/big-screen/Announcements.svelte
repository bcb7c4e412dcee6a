<!-- @component The bell or a Bunco, large and over the tables. -->
<script lang="ts">
  import Celebration from '../../components/Celebration.svelte';
  import Icon from '../../components/Icon.svelte';
  import { isolated, tableName } from '../../lib/words';
  import type { News } from '../../features/room/news.svelte';

  const { news, celebrate }: { news: News; celebrate: boolean } = $props();

  const BELLS = {
    start: 'Start rolling!',
    table: 'There’s the bell!',
    timer: 'Time is up!',
    host: 'There’s the bell!',
  };

  const bell = $derived(news.bell.value && BELLS[news.bell.value]);
  const bunco = $derived(news.bunco.value);
  const roller = $derived(
    bunco
      ? `${isolated(bunco.name)}${bunco.computer ? ' (computer)' : ''} · ${tableName(bunco.table)}`
      : '',
  );
</script>

<div class={['over', { both: bell && bunco && celebrate }]} aria-hidden="true">
  {#if bell}
    <p class="banner display"><span class="bell"><Icon name="bell" /></span> {bell}</p>
  {/if}
  {#if bunco && celebrate}
    {#key bunco.count}<Celebration who={roller} />{/key}
  {/if}
</div>
<p class="unseen" role="status">
  {bell}
  {bunco ? `Bunco! ${roller}` : ''}
</p>

<style>
  .over {
    --shout: calc(var(--headline) * 1.3);
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: calc(var(--headline) * 0.55);
    pointer-events: none;
  }

  .both {
    align-items: flex-start;
  }

  .banner {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 96%;
    padding: 0.4em 0.7em;
    border-radius: 0.5em;
    font-size: 1.7em;
    color: var(--plum);
    background: var(--gold);
    box-shadow:
      0 0 0 0.1em var(--plum),
      0 0.2em 1.2em #000;
    animation: arrive 0.3s cubic-bezier(0.2, 1.4, 0.5, 1);
  }

  .bell {
    display: flex;
    animation: ring 0.22s 6 alternate ease-in-out;
  }

  @keyframes arrive {
    from {
      transform: scale(0.4);
    }
  }

  @keyframes ring {
    from {
      transform: rotate(-14deg);
    }
    to {
      transform: rotate(14deg);
    }
  }
</style>
