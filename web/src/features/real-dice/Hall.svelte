<!-- @component A hall's tables, a row each. One tap says who won, and two more add a Bunco. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Icon from '../../components/Icon.svelte';
  import { TRAILING_MS } from '../../lib/outbox.svelte';
  import { shortName } from '../../lib/places';
  import type { Problem, SheetChange, SheetView } from '../../lib/protocol';
  import { count, names, tableName } from '../../lib/words';

  interface Props {
    sheets: SheetView[];
    /** Then a result takes the whole form. */
    needsPoints: boolean;
    onreport: (sheet: SheetView, change: SheetChange) => Promise<Problem | null>;
    onopen: (sheet: SheetView) => void;
  }

  const { sheets, needsPoints, onreport, onopen }: Props = $props();
  const key = ({ round, table, revision, held }: SheetView): string =>
    [round, table, revision, held].join();
  /** The side that was sent as the winner, until the sheet has changed. */
  const sent = $state<Record<string, number | undefined>>({});
  let lucky = $state<number>();
  const luckySheet = $derived(sheets.find(({ table }) => table === lucky));

  function shortNames({ sides, seats }: SheetView, side: number): string {
    const players = sides[side]?.seats.flatMap((seat) => seats[seat] ?? []) ?? [];
    return names(players.map(({ name }) => ({ name: shortName(name) })));
  }

  async function report(sheet: SheetView, side: number, bunco?: number): Promise<void> {
    if (bunco === undefined && (needsPoints || sheet.scored)) return onopen(sheet);
    if (bunco === undefined && side === sheet.winner) return;
    const winners = sheet.sides[side]?.seats ?? [];
    const added = { seat: bunco ?? 0, button: 'bunco' } as const;
    const tallies = bunco === undefined ? undefined : [...sheet.tallies, added];
    const mine = key(sheet);
    [sent[mine], lucky] = [side, undefined];
    const problem = await onreport(sheet, { type: 'report', winners, tallies });
    // A change that the host turns down brings the same sheet back.
    setTimeout(() => (sent[mine] = undefined), problem ? 0 : TRAILING_MS);
  }
</script>

<ul class="plain-list" aria-label="Tables">
  {#each sheets as sheet (sheet.table)}
    {const name = $derived(tableName(sheet.table))}
    {const sending = $derived(sent[key(sheet)])}
    {const buncos = $derived(sheet.tallies.filter(({ button }) => button === 'bunco').length)}
    <li class="card" aria-label={name}>
      <div class="head">
        <b class="grow">{name}</b>
        {#if sending !== undefined}
          <span class="muted">Sending…</span>
        {:else if sheet.held}
          <span class="muted">Waiting for the host</span>
        {:else if sheet.winner !== null}
          {#if buncos}<span>{count(buncos, 'Bunco')}</span>{/if}
          <button
            class="button quiet"
            aria-label="Add a Bunco: {name}"
            onclick={() => (lucky = sheet.table)}
          >
            + Bunco
          </button>
        {/if}
        <button class="button quiet" aria-label="More: {name}" onclick={() => onopen(sheet)}>
          More
        </button>
      </div>
      <div class="sides">
        {#each sheet.sides.keys() as side (side)}
          {const won = $derived((sending ?? sheet.winner) === side)}
          <button
            class={['button', { gold: won }]}
            aria-pressed={won}
            onclick={() => (sending === undefined ? report(sheet, side) : undefined)}
          >
            {#if sheet.winner === side}<Icon name="check" size="1em" />{/if}{shortNames(
              sheet,
              side,
            )}
          </button>
        {/each}
      </div>
    </li>
  {/each}
</ul>

{#if luckySheet && luckySheet.winner !== null}
  {const [sheet, winner] = $derived([luckySheet, luckySheet.winner] as const)}
  <Dialog title="Who rolled a Bunco?" onclose={() => (lucky = undefined)}>
    {#each sheet.seats as { name }, seat (seat)}
      <button class="button" onclick={() => report(sheet, winner, seat)}><bdi>{name}</bdi></button>
    {/each}
    <p class="muted">To take one back, press More.</p>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18em, 100%), 1fr));
    gap: 8px;
  }

  li {
    padding: 0 10px 10px;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  .sides .button {
    gap: 4px;
    min-height: 3.6em;
    padding-inline: 6px;
    border-radius: 14px;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
