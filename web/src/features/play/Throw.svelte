<!-- @component The dice on the felt, with what they scored and who is next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Celebration from '../../components/Celebration.svelte';
  import Dice from '../../components/Dice.svelte';
  import Icon from '../../components/Icon.svelte';
  import { announce } from '../../lib/announce';
  import type { TableView, View } from '../../lib/protocol';
  import {
    hits,
    introduction,
    lastRoll,
    mayRoll,
    mySide,
    nextLine,
    rollLine,
    scoreLine,
    seatName,
    wonRound,
  } from './narration';

  interface Props {
    view: View;
    table: TableView;
    rolling: boolean;
    /** Goes before who is next, whose size is `--next`. */
    children?: Snippet;
  }

  const { view, table, rolling, children }: Props = $props();
  const { room, me } = $derived(view);
  const roll = $derived(lastRoll(table));
  const side = $derived(mySide(view));
  const target = $derived(room.target ?? 1);
  const decided = $derived(table.stage.type === 'won');
  const moment = $derived(`${table.round} ${table.turn}`);
</script>

<div class="throw">
  <div class={{ waiting: !roll && !rolling }}>
    <Dice
      faces={roll?.dice ?? [target, target, target]}
      hits={roll && hits(roll, target)}
      {rolling}
    />
  </div>
  {#key moment}
    {#if roll?.score === 'bunco' && !rolling}
      <Celebration who={roll.seat === me.seat ? undefined : seatName(view, roll.seat)} />
    {/if}
  {/key}
</div>
<div role="status" {@attach announce} class={{ rolling }}>
  <!-- Keyed, so that the same words twice running are spoken twice. -->
  {#key moment}
    {#if roll}
      <p>
        {rollLine(view, roll)}
        {#if roll.points}<span class="unseen">That makes {roll.total}.</span>{/if}
      </p>
    {:else}
      <p>
        <span class="bell"><Icon name="bell" gold /></span> New round: roll for {target}s.
        <span class="unseen">{introduction(view)}</span>
      </p>
    {/if}
  {/key}
  <p class={['next display', { decided, ours: mayRoll(view) || wonRound(view) }]}>
    {@render children?.()}
    {nextLine(view, roll)}
    {#if roll && !roll.again && side !== undefined && mayRoll(view)}<span class="unseen">
        The score is {scoreLine(table, side)}.
      </span>{/if}
  </p>
</div>

<style>
  .throw {
    --shout: min(var(--die) * 0.62, 17vw);
    position: relative;
    padding: 6px 0 calc(var(--die) * 0.08);
  }

  /* The dice that did it deserve a look too. */
  .throw :global(.celebration) {
    animation: make-way 0.4s 1.5s forwards;
  }

  .waiting {
    opacity: 0.65;
  }

  [role='status'] {
    position: relative;
    min-height: 3.1rem;
    text-wrap: balance;
    font-weight: 700;
    font-size: clamp(1rem, var(--die) * 0.2, 1.5rem);
  }

  .rolling {
    color: var(--muted);
  }

  .next {
    min-height: 1.4em;
    padding: 0.14em 0.4em;
    font-size: var(--next, 1.15em);
  }

  .ours {
    color: #ffd979;
  }

  .decided {
    border-radius: 14px;
    color: var(--plum);
    background: var(--cream);
    animation: announce 0.4s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  .decided.ours {
    background: var(--gold);
  }

  .bell {
    display: inline-block;
    animation: ring 0.16s 6 alternate ease-in-out;
  }

  @keyframes ring {
    from {
      transform: rotate(-16deg) scale(1.3);
    }
    to {
      transform: rotate(16deg) scale(1.3);
    }
  }

  @keyframes announce {
    from {
      transform: scale(0.6);
    }
  }

  @keyframes make-way {
    to {
      transform: scale(0);
    }
  }
</style>
