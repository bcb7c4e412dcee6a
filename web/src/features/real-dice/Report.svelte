<!--
@component
A table's result: who won, who rolled Buncos, and points where they matter. Given a sheet that has
reported, it starts from that report. Put it in `{#key}` to use it for another sheet.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confirm from '../../components/Confirm.svelte';
  import Field from '../../components/Field.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Problem, SeatTally, SheetChange, SheetView } from '../../lib/protocol';
  import Name from './Name.svelte';
  import { reported } from './pending';
  import { against, inPairs, namesOf, sideName, sideOf, withOwnGhost } from './seats';
  import { withCount } from './tallies';
  import Tallies from './Tallies.svelte';
  import { queryOf } from './winner';
  import { sheetSoFar } from './wording';

  interface Props {
    sheet: SheetView;
    needsPoints: boolean;
    /** A refusal that this returns is shown in the form. */
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a queued report has no answer
    onreport: (change: SheetChange) => Promise<Problem | null> | void;
    /** Asks only who won, and reports on the last winner's tap. */
    quick?: boolean;
    /** A table sends its result to the host, who has nobody to send one to. */
    verb?: 'Send' | 'Save';
  }

  const { sheet, needsPoints, onreport, quick = false, verb = 'Send' }: Props = $props();
  const MOST_POINTS = 9999;
  /** Refusals that the people at the table may overrule. */
  const DOUBTS = ['tied', 'winner_behind'];
  const CHANGED = 'sheet_changed';

  let winners = $state.raw(untrack(() => sheet.sides[sheet.winner ?? -1]?.seats ?? []));
  /** Only the counts changed here, so that the others follow the table's taps. */
  let recounts = $state.raw<[SeatTally, number][]>([]);
  /** By the names of a side, so that points never follow a change of partners. */
  let typed = $state<Record<string, string>>({});
  let everything = $state(false);
  let problem = $state.raw<Problem | null>(null);

  /** The sheet as it stood when points or rolls were first changed here. */
  let basis: string | undefined;
  let askingPartners = $state(false);
  let werePartners = false;

  const tallies = $derived(
    recounts.reduce((all, [one, count]) => withCount(all, one, count), sheet.tallies),
  );
  const wanted = $derived(inPairs(sheet) ? 2 : 1);
  const chosen = $derived(winners.length === wanted);
  const sides = $derived(
    wanted === 2
      ? against(sheet, winners).map((seats) => seats.sort((a, b) => a - b))
      : sheet.sides.map(({ seats }) => seats),
  );
  const personal = $derived(sheet.buttons.filter((kind) => kind.personal));
  const kinds = $derived(
    personal.filter(
      ({ button, needed }) =>
        everything ||
        needed ||
        button === 'bunco' ||
        sheet.tallies.some((tally) => tally.button === button),
    ),
  );
  const asksPoints = $derived(needsPoints || sheet.scored || everything);

  function pointsOf(seats: number[]): string {
    const side = sheet.sides.find((side) => side.seats.every((seat) => seats.includes(seat)));
    return typed[String(seats)] ?? (sheet.scored && side ? String(side.score) : '');
  }

  function choose(seat: number): void {
    problem = null;
    werePartners = false;
    const others = winners.filter((winner) => winner !== seat);
    winners = winners.includes(seat)
      ? others
      : withOwnGhost(sheet, [...others, seat].slice(-wanted));
    if (quick && chosen) void report();
  }

  function edit(): void {
    basis ??= sheetSoFar(sheet);
    if (problem?.code !== CHANGED) problem = null;
  }

  function answerPartners(yes: boolean): void {
    [askingPartners, werePartners] = [false, yes];
    if (yes) void report();
    else winners = [];
  }

  async function report(sure = false): Promise<void> {
    const texts = sides.map((seats) => pointsOf(seats).trim());
    const scores = texts.some(Boolean) ? texts.map(Number) : null;
    const edited = sides.some((seats) => String(seats) in typed);
    const bySeat = sheet.seats.map(
      (_, seat) => scores?.[sides.findIndex((seats) => seats.includes(seat))] ?? 0,
    );
    const points = scores && edited ? bySeat : undefined;
    const result = { winners, points, tallies: recounts.length ? tallies : undefined, sure };
    if (!chosen) {
      problem = { code: 'who', message: `Tap ${wanted === 2 ? 'both winners' : 'the winner'}.` };
    } else if (new Set(winners.map((seat) => sideOf(sheet, seat))).size > 1 && !werePartners) {
      askingPartners = true;
      return;
    } else if (basis !== undefined && basis !== sheetSoFar(sheet)) {
      problem = { code: CHANGED, message: '' };
    } else if (scores && !texts.every((text) => /^\d+$/.test(text) && +text <= MOST_POINTS)) {
      problem = { code: 'points', message: `Give each side’s points, from 0 to ${MOST_POINTS}.` };
    } else {
      // Asked here as well as by the server, so that a phone with no signal asks too.
      problem = scores && !sure ? queryOf(reported(sheet, result)) : null;
    }
    if (!problem) problem = (await onreport({ type: 'report', ...result })) ?? null;
    // She has been told once, and her next press stands.
    if (problem?.code === CHANGED) basis = sheetSoFar(sheet);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void report();
  }
</script>

<form class="stack" {onsubmit}>
  <fieldset>
    <legend class={{ unseen: quick }}>
      Who won? Tap {wanted === 2 ? 'both names' : 'the name'}.
    </legend>
    <div class={['names', { quick }]}>
      {#each sheet.seats as who, seat (seat)}
        {const won = $derived(winners.includes(seat))}
        <button
          type="button"
          class={['button', { gold: won }]}
          aria-label={who.name}
          aria-pressed={won}
          onclick={() => choose(seat)}
        >
          {#if won}<Icon name="check" size="1em" />{/if}
          <Name {who} short />
        </button>
      {/each}
    </div>
  </fieldset>

  {#if chosen && !quick}
    {#each kinds as kind (kind.button)}
      <Tallies
        seats={sheet.seats}
        {kind}
        {tallies}
        onchange={(one, count) => {
          edit();
          recounts = [...recounts, [one, count]];
        }}
      />
    {/each}
    {#if asksPoints}
      <div class="points">
        {#each sides as seats (String(seats))}
          <Field
            label="Points for {namesOf(sheet, seats)}"
            inputmode="numeric"
            autocomplete="off"
            bind:value={
              () => pointsOf(seats),
              (text: string) => {
                edit();
                typed[String(seats)] = text;
              }
            }
          />
        {/each}
      </div>
    {/if}
    {#if !asksPoints || kinds.length < personal.length}
      <button type="button" class="button quiet" onclick={() => (everything = true)}>
        Add {asksPoints ? 'other rolls' : 'points or other rolls'}
      </button>
    {/if}
  {/if}

  {#if problem?.code === CHANGED}
    <p class="error" role="alert">
      This score has just changed on another phone. It now has: {sheetSoFar(sheet)} Check yours, then
      {verb.toLowerCase()} it again.
    </p>
  {:else if problem}
    <p class="error" role="alert">{problem.message}</p>
  {/if}
  {#if problem && DOUBTS.includes(problem.code)}
    <button type="button" class="button gold" onclick={() => report(true)}>
      {namesOf(sheet, winners)} won {problem.code === 'tied' ? 'the roll-off' : 'anyway'}
    </button>
  {:else if !quick}
    <button class="button primary big">
      {sheet.winner === null ? `${verb} the result` : 'Save the change'}
    </button>
  {/if}
</form>

{#if askingPartners}
  <Confirm
    title="Were {namesOf(sheet, winners)} partners?"
    consequence="They were seated on opposite sides: {sideName(sheet, 0)} against {sideName(
      sheet,
      1,
    )}."
    yes="Yes, they were partners"
    onyes={() => answerPartners(true)}
    onclose={() => answerPartners(false)}
  />
{/if}

<style>
  legend {
    margin-bottom: 6px;
    font-weight: 700;
  }

  .names,
  .points {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7rem, 40%)), 1fr));
    gap: 8px;
  }

  .points {
    align-items: end;
    overflow-wrap: anywhere;
  }

  .names .button {
    gap: 4px;
    min-height: 68px;
    padding: 6px 8px;
    border-radius: 16px;
  }

  .quick .button {
    min-height: var(--tap);
  }
</style>
