<!-- @component The felt of her own game: the players, what they say, and the dice. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableView } from '../../../lib/protocol';
  import { buzz, play } from '../../../lib/sound';
  import { tableName } from '../../../lib/words';
  import { mayRoll } from '../../../features/play/narration';
  import type { Playback } from '../../../features/play/playback.svelte';
  import Throw from '../../../features/play/Throw.svelte';
  import Face from '../../../features/players/Face.svelte';
  import { drawingOf } from '../../../features/players/people.svelte';
  import Bubble from './Bubble.svelte';
  import { momentOf } from './moments';
  import Sides from './Sides.svelte';
  import { remarkOn, type Remark } from './table-talk';

  interface Props {
    playback: Playback;
    table: TableView;
    talk: boolean;
    /** It leaves room for what is under it. */
    compact: boolean;
    onname: () => void;
  }

  const { playback, table, talk, compact, onname }: Props = $props();
  const view = $derived(playback.shown);
  const together = $derived(view.party.kind === 'together');
  const crowded = $derived(table.scores.length > 4);
  const talks = $derived(talk && table.seats.some(({ kind }) => kind === 'computer'));
  const moment = $derived(momentOf(view, playback.log));
  /** The same from roll to roll while one moment lasts. */
  const occasion = $derived(`${table.round} ${moment?.kind} ${moment?.seat}`);
  const starring = $derived(table.seats[table.holder ?? moment?.seat ?? -1]);

  /** Long enough to read, though the dice roll on. */
  const REMARK_MS = 4500;
  let remark = $state.raw<Remark>();
  let timer: number | undefined;

  function notice(): void {
    if (!moment) return;
    if (moment.kind === 'close') {
      play('close');
      buzz([30, 120, 30]);
    }
    remark = remarkOn(moment, view);
    clearTimeout(timer);
    timer = window.setTimeout(() => (remark = undefined), REMARK_MS);
  }

  $effect(() => void (occasion && untrack(notice)));
</script>

<section
  class={[
    'felt',
    moment?.kind,
    { glow: mayRoll(view), together, crowded, roomy: !compact && !crowded },
  ]}
  aria-label="The table"
>
  <Sides {view} {table} {moment} {onname} />
  {#if talks}
    <div class="talk">
      {#key remark}{#if remark}<Bubble {remark} />{/if}{/key}
    </div>
  {/if}
  <div class="middle">
    <Throw {view} {table} rolling={playback.rolling}>
      {#if together && starring}<Face drawing={drawingOf(starring)} mood="glad" />{/if}
    </Throw>
  </div>
  {#if view.room.tables > 1}
    <p class="muted">{tableName(table.table)}</p>
  {:else if table.races && table.scores.length > 2}
    <p class="muted">First to {table.goal} wins the round</p>
  {/if}
  <div class="ribbon" aria-live="polite">
    {#key moment?.ribbon}{#if moment?.ribbon}<p class="display">{moment.ribbon}</p>{/if}{/key}
  </div>
</section>

<style>
  section {
    --die: min(23vw, 13vh, 132px);
    --next: min(1.5rem, 7.5vw);
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding: 8px 8px 20px;
    text-align: center;
  }

  .together {
    --next: min(2.1rem, 9.5vw);
    --face: 1.5em;
  }

  .crowded {
    --die: min(20vw, 9vh);
    --next: min(1.7rem, 7.5vw);
  }

  .talk {
    display: flex;
    align-items: center;
    min-height: 2.4em;
    margin-top: 2px;
  }

  .middle {
    margin: auto 0;
  }

  .ribbon {
    position: absolute;
    inset: auto 0 -0.7em;
    z-index: 3;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .ribbon p {
    padding: 0.15em 0.8em;
    border: 2px solid var(--gold);
    border-radius: 0.6em;
    font-size: 1.15rem;
    background: var(--berry);
    transform: rotate(-2deg);
    animation: stamp 0.35s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  .close .ribbon {
    animation: heartbeat 0.45s 8 alternate ease-in-out;
  }

  .bunco {
    animation: shake 0.09s 6 alternate;
  }

  /* Room for two lines, so that the dice stay put. */
  @media (min-height: 38em) {
    .roomy :global(.next) {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0.25em;
      min-height: 2.55em;
    }
  }

  @media (max-height: 38em) {
    .crowded .talk {
      display: none;
    }
  }

  /* With the height to spare, the dice land as a thrown handful does. */
  @media (min-height: 47em) and (max-width: 40em) {
    .roomy {
      --die: min(28vw, 12.5vh);
    }

    .roomy :global(.dice) {
      flex-wrap: wrap;
      max-width: calc(var(--die) * 3);
      margin: 0 auto;
      row-gap: calc(var(--die) * 0.12);
    }
  }

  @media (min-width: 40em) and (min-height: 40em) {
    .roomy {
      --die: min(17vh, 22vw, 170px);
    }
  }

  @keyframes stamp {
    from {
      transform: rotate(-12deg) scale(0.3);
    }
  }

  @keyframes heartbeat {
    to {
      transform: scale(1.1);
    }
  }

  @keyframes shake {
    to {
      transform: rotate(0.8deg);
    }
  }
</style>
