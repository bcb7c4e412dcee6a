<script lang="ts">
  import Die from '../../components/Die.svelte';
  import { landHere } from '../../lib/announce';
  import type { View } from '../../lib/protocol';
  import { roundName, tableName } from '../../lib/words';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Menu from './Menu.svelte';

  const { keeper, view }: { keeper: Scorekeeper; view: View } = $props();
  const { room, party, me } = $derived(view);
  const table = $derived(party.kind === 'quick_scorer' ? '' : tableName(me.keeps ?? 0));
  const scoring = $derived(room.phase === 'playing' || keeper.sheet?.winner === null);

  const [target, title, round] = $derived.by((): [number | null, string, string] => {
    const of = (round: number): string => roundName(room, round);
    if (room.phase === 'lobby') return [null, 'Not started yet', ''];
    if (room.phase === 'picking') return [null, 'Wild round', of(room.round)];
    if (room.phase === 'prizes' || room.phase === 'finished') return [6, 'Game over', ''];
    if (scoring) {
      const target = keeper.sheet?.target ?? room.target;
      return [target, `Roll for ${target}s`, room.practice ? 'Practice' : of(room.round)];
    }
    if (room.next?.type !== 'round') return [room.target, 'Round over', of(room.round)];
    const { target } = room.next;
    return [target, target ? `Next: ${target}s` : 'Next: wild', of(room.played)];
  });
  let open = $state(false);
</script>

<svelte:head><title>{table || 'Scorer'} · Bunco</title></svelte:head>

<header>
  <Die face={target} size="48px" hit />
  <div class="grow">
    <h1 {@attach landHere}>{title}</h1>
    <p class="muted">{table}{table && round ? ' · ' : ''}<span>{round}</span></p>
  </div>
  <button class="button" aria-haspopup="dialog" onclick={() => (open = true)}>Menu</button>
</header>

{#if open}<Menu {keeper} {view} onclose={() => (open = false)} />{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
  }

  .grow {
    flex-basis: 7rem;
  }

  h1 {
    font-size: min(1.4rem, 11vw);
  }

  p {
    line-height: 1.1;
  }

  span {
    display: inline-block;
  }

  .button {
    padding: 0 10px;
  }
</style>
