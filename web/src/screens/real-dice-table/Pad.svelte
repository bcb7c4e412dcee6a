<!--
@component
The scores and their buttons. Two sides have a column each; more share one set of buttons, for
whoever is chosen.
-->
<script lang="ts">
  import type { ButtonView, SheetView } from '../../lib/protocol';
  import Name from '../../features/real-dice/Name.svelte';
  import { sideName } from '../../features/real-dice/seats';
  import { buttonName, signed } from '../../features/real-dice/wording';

  interface Props {
    sheet: SheetView;
    /** The sides, from left to right. */
    order: number[];
    ontap: (side: number, kind: ButtonView) => void;
  }

  const { sheet, order, ontap }: Props = $props();
  const rolls = $derived(sheet.buttons.filter(({ after_bunco }) => !after_bunco));
  /** With more than this, +1 and +2 share a row. */
  const KEYS_IN_A_COLUMN = 5;
  const group = $props.id();
  let rolling = $state(0);
</script>

{#snippet standing(side: number)}
  {const { seats, score } = $derived(sheet.sides[side] ?? { seats: [], score: 0 })}
  <b class="names">
    {#each seats as seat (seat)}<Name who={sheet.seats[seat]} short />{/each}
  </b>
  {#key score}<span class="score display">{score}</span>{/key}
{/snippet}

{#snippet buttons(side: number)}
  <div class={['buttons', { crowded: rolls.length > KEYS_IN_A_COLUMN }]}>
    {#each rolls as kind (kind.button)}
      {const name = $derived(buttonName(kind))}
      {const worth = $derived(kind.wipes ? 'to 0' : signed(kind.points))}
      {const detail = $derived(name === worth ? '' : ` ${worth}`)}
      <button
        class={['key display', kind.button]}
        aria-label="{name}{detail} for {sideName(sheet, side)}"
        data-repeats
        onclick={() => ontap(side, kind)}
      >
        {name}{#if detail}<small>{detail}</small>{/if}
      </button>
    {/each}
  </div>
{/snippet}

{#if order.length === 2}
  <div class="columns">
    {#each order as side, column (column)}
      <div class={['side', { second: column }]} role="group" aria-label={sideName(sheet, side)}>
        {@render standing(side)}
      </div>
    {/each}
    {#each order as side, column (column)}
      <div class={['keys', { second: column }]}>{@render buttons(side)}</div>
    {/each}
  </div>
{:else}
  <div class="shared">
    <fieldset>
      <legend class="muted">Tap who is rolling, then the score.</legend>
      <div class="players">
        {#each order as side (side)}
          <label class={{ chosen: side === rolling }}>
            <input type="radio" name={group} value={side} bind:group={rolling} />
            {@render standing(side)}
          </label>
        {/each}
      </div>
    </fieldset>
    {@render buttons(rolling)}
  </div>
{/if}

<style>
  .columns,
  .shared {
    --fill: var(--berry);
    --mark: var(--accent);
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--gap);
  }

  .columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .second {
    --fill: var(--teal);
    --mark: var(--second);
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 8px 6px 4px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    text-align: center;
    color: #fff;
    background: var(--fill);
  }

  .names {
    display: flex;
    flex-direction: column;
    min-width: 0;
    line-height: 1.15;
  }

  .score {
    font-size: clamp(40px, min(10vh, 18vw), 96px);
    line-height: 1;
    white-space: nowrap;
    animation: bump 0.25s ease-out;
  }

  .keys {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .buttons {
    display: grid;
    grid-auto-rows: auto;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px 6px;
  }

  .key {
    min-height: var(--tap);
    padding: 2px 4px;
    border: 2px solid var(--mark);
    border-radius: 16px;
    font-size: min(1.15rem, 8vw);
    color: var(--ink);
    background: var(--card);
    box-shadow: 0 3px 0 var(--mark);
    overflow-wrap: anywhere;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  .columns .key,
  .key:last-child:nth-child(odd) {
    grid-column: span 2;
  }

  .key:active {
    background: var(--highlight);
    box-shadow: none;
    transform: translateY(3px);
  }

  .one,
  .two {
    font-size: 1.6rem;
  }

  .one {
    min-height: max(var(--tap), 12vh);
    font-size: 2.2rem;
  }

  .bunco {
    --mark: #b9821a;
    color: var(--plum);
    background: var(--gold);
  }

  small {
    font: 700 min(1rem, 8vw) / 1 var(--text);
  }

  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7.5rem, 40%)), 1fr));
    gap: 6px;
    margin-top: 4px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--tap);
    padding: 4px 8px;
    border: 2px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    cursor: pointer;
  }

  .chosen {
    border-color: var(--fill);
    color: #fff;
    background: var(--fill);
  }

  input {
    flex: none;
    margin: 0;
    accent-color: var(--gold);
  }

  label .score {
    margin-left: auto;
    font-size: 1.5rem;
  }

  .columns .crowded :is(.one, .two) {
    grid-column: auto;
    min-height: max(var(--tap), 9vh);
    font-size: min(1.7rem, 11vw);
  }

  /* With little height, +1 and +2 share a row. */
  @media (max-height: 41em) {
    .columns :is(.one, .two) {
      grid-column: auto;
      font-size: min(1.7rem, 11vw);
    }
  }

  @media (max-height: 30em) and (min-width: 35em) {
    .columns .key {
      grid-column: auto;
    }

    .columns .key:last-child:nth-child(odd) {
      grid-column: span 2;
    }

    .side {
      flex-direction: row;
      align-items: center;
      padding: 6px 12px;
      text-align: left;
    }
  }

  @keyframes bump {
    from {
      transform: scale(1.25);
    }
  }
</style>
