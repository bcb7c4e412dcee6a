<!-- @component A round scored roll by roll. -->
<script lang="ts">
  import Celebration from '../../components/Celebration.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { ButtonView, SheetChange, SheetView, View } from '../../lib/protocol';
  import { buzz, play, type Sound } from '../../lib/sound';
  import Amount from './Amount.svelte';
  import Bell from './Bell.svelte';
  import Finish from './Finish.svelte';
  import Grabs from './Grabs.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Name from '../../features/real-dice/Name.svelte';
  import Pad from './Pad.svelte';
  import Partners from './Partners.svelte';
  import { scrambleOf } from '../../features/real-dice/grabs';
  import { inPairs, namesOf, sideOf } from '../../features/real-dice/seats';
  import { reachedGoal } from '../../features/real-dice/winner';
  import { buttonName, earnedBy, tapLine } from '../../features/real-dice/wording';

  const { keeper, view, sheet }: { keeper: Scorekeeper; view: View; sheet: SheetView } = $props();
  const quick = $derived(view.party.kind === 'quick_scorer');
  const last = $derived(sheet.taps[sheet.taps.length - 1]);
  const scramble = $derived(scrambleOf(sheet));
  const over = $derived(sheet.prompt || view.room.bell || reachedGoal(sheet));

  /** The quick scorer's seats rotate, and its columns must not. */
  const order = $derived.by(() => {
    const guest = (side: number): number =>
      sheet.seats[sheet.sides[side]?.seats[0] ?? 0]?.guest ?? 0;
    return [...sheet.sides.keys()].sort((a, b) => (quick ? guest(a) - guest(b) : a - b));
  });

  let open = $state<'amount' | 'partners' | 'finish' | 'grabs' | null>(null);
  let asking = $state.raw<{ seats: number[]; kind: ButtonView } | null>(null);
  let cheered = $state('');
  const close = (): null => (open = null);

  const CHEER_MS = 2200;
  $effect(() => {
    if (!cheered) return;
    const timer = setTimeout(() => (cheered = ''), CHEER_MS);
    return () => clearTimeout(timer);
  });

  const SOUNDS: Partial<Record<ButtonView['button'], Sound>> = {
    one: 'score',
    two: 'double',
    bunco: 'bunco',
    run: 'score',
    snatch: 'score',
  };

  function enter(change: SheetChange, sound: Sound): void {
    keeper.enter(sheet, change);
    cheered = '';
    play(sound);
    buzz(15);
  }

  function score(side: number, { button, wipes }: ButtonView, roller?: number): void {
    enter({ type: 'tap', side, button, roller }, wipes ? 'lose' : (SOUNDS[button] ?? 'triple'));
    if (button === 'bunco') cheered = namesOf(sheet, [roller ?? 0]);
    if (button === 'bunco' && scramble) open = 'grabs';
    asking = null;
  }

  function undo(tap: string): void {
    enter({ type: 'undo', tap }, 'turn');
  }

  // Another phone can tap or undo, and the question must not come back by itself later.
  $effect(() => {
    if (open === 'grabs' && !scramble) close();
  });

  function ontap(side: number, kind: ButtonView): void {
    const people = [...sheet.seats.keys()].filter((seat) => sheet.seats[seat]?.kind !== 'ghost');
    const seats = kind.grabbed ? people : (sheet.sides[side]?.seats ?? []);
    if (kind.personal && seats.length > 1) asking = { seats, kind };
    else score(side, kind, kind.personal ? seats[0] : undefined);
  }
</script>

<div class="scoring">
  <div class="advice"><Bell {keeper} {view} /></div>
  <div class="pad">
    <Pad {sheet} {order} {ontap} />
    {#if cheered}<Celebration who={cheered} />{/if}
  </div>

  <div class="last">
    <p class={last ? 'grow' : 'unseen'} role="status">
      {#if last}
        {#key last.tap}<span class="entry">{tapLine(sheet, last)}</span>{/key}
        {#if last.by !== view.me.author}<span class="muted">by {last.by}</span>{/if}
        <span class="unseen">Now {sheet.sides[last.side]?.score}.</span>
      {/if}
    </p>
    {#if last}
      <button class="button" data-repeats onclick={() => undo(last.tap)}> Undo </button>
    {:else if quick}
      <p class="grow muted centred">Tap what each roll scores.</p>
    {:else}
      {#if inPairs(sheet)}
        <button class="button quiet" onclick={() => (open = 'partners')}>We sat differently</button>
      {/if}
      <button class="button quiet" onclick={() => (keeper.onPaper = true)}>Use paper</button>
    {/if}
  </div>

  <div class="ends">
    {#if scramble?.left}
      <button class="button gold grabs" onclick={() => (open = 'grabs')}>
        Who grabbed the dice?
      </button>
    {/if}
    <button class="button" onclick={() => (open = 'amount')}>Other amount</button>
    <button class={['button', { primary: over }]} onclick={() => (open = 'finish')}>
      Finish round
    </button>
  </div>
</div>

{#if asking}
  {const { seats, kind } = $derived(asking)}
  <Dialog title="{buttonName(kind)}: who {earnedBy(kind)} it?" onclose={() => (asking = null)}>
    {#each seats as seat (seat)}
      <button
        class="button gold big"
        aria-label={sheet.seats[seat]?.name}
        onclick={() => score(sideOf(sheet, seat), kind, seat)}
      >
        <Name who={sheet.seats[seat]} short />
      </button>
    {/each}
  </Dialog>
{:else if open === 'grabs' && scramble}
  {const { kind } = $derived(scramble)}
  <Grabs
    {sheet}
    {order}
    {scramble}
    ongrab={(side) => score(side, kind)}
    onundo={undo}
    onclose={close}
  />
{:else if open === 'amount'}
  <Amount {sheet} {order} onadd={(change) => enter(change, 'double')} onclose={close} />
{:else if open === 'partners'}
  <Partners {keeper} {sheet} onclose={close} />
{:else if open === 'finish'}
  <Finish {keeper} {view} {sheet} onclose={close} />
{/if}

<style>
  .scoring {
    display: grid;
    flex: 1;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    gap: var(--gap);
  }

  .pad {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .last,
  .ends {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0 var(--gap);
  }

  .last {
    min-height: var(--tap);
    line-height: 1.1;
  }

  .last .grow {
    flex-basis: 6rem;
    padding-left: 6px;
  }

  .quiet {
    padding-inline: 2px;
  }

  .entry {
    border-radius: 6px;
    animation: entered 0.6s;
  }

  .ends {
    gap: var(--gap);
  }

  .ends .button {
    flex: 1 1 7rem;
    padding-inline: 6px;
  }

  .ends .grabs {
    flex-basis: 100%;
  }

  @media (min-width: 35em) and (orientation: landscape) {
    .scoring {
      grid-template: auto 1fr auto / minmax(0, 2fr) minmax(0, 1fr);
      column-gap: 16px;
    }

    .pad {
      grid-area: 1 / 1 / 4;
    }
  }

  @keyframes entered {
    from {
      background: var(--highlight);
    }
  }
</style>
