<!-- @component Typing in paper cards: a name, its totals, and Enter after each. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Confirm from '../../../components/Confirm.svelte';
  import Field from '../../../components/Field.svelte';
  import Finder from '../../../components/Finder.svelte';
  import FuzzyDie from '../../../components/FuzzyDie.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import { CardEntry, type Card } from './card-entry.svelte';
  import Traveler from './Traveler.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, party } = $derived(view);
  const columns = $derived(party.columns.typed);
  /** Some label is too long for a narrow box. */
  const wordy = $derived(columns.some(({ label }) => label.length > 8));
  const id = $props.id();

  const box = new CardEntry(
    () => connection,
    () => view,
  );
  let form: HTMLFormElement;
  let handing = $state(false);

  const inputs = (): HTMLInputElement[] => [...form.querySelectorAll('input')];

  /** Enter moves along the card, and saves it from the last box. */
  function onkeydown(event: KeyboardEvent): void {
    const all = inputs();
    const next = all[all.findIndex((input) => input === event.target) + 1];
    if (event.key !== 'Enter' || event.isComposing || !next) return;
    event.preventDefault();
    next.focus();
    next.select();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void box.save();
    if (!box.error && !box.query) inputs()[0]?.focus();
  }

  async function saveAnyway(): Promise<void> {
    void box.save(true);
    await tick();
    inputs()[0]?.focus();
  }

  function edit(card: Card): void {
    box.change(card);
    inputs()[1]?.focus();
  }
</script>

<div class="cards">
  <form class="card stack" {onsubmit} bind:this={form}>
    <h2>Type in the score cards</h2>
    <p class="muted">All of them, or only those that might win something.</p>
    <Field
      label="Name on the card"
      list="{id}-names"
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="next"
      dir="auto"
      {onkeydown}
      bind:value={box.name}
    />
    <datalist id="{id}-names">
      {#each box.named as { guest, name } (guest)}<option value={name}></option>{/each}
    </datalist>
    <div class={['totals', { wordy }]}>
      {#each columns as column (column.count)}
        <Field
          label={column.label}
          inputmode="numeric"
          autocomplete="off"
          placeholder={String(box.assumed(column.count))}
          {onkeydown}
          bind:value={
            () => box.typed[column.count] ?? '', (text: string) => (box.typed[column.count] = text)
          }
        />
      {/each}
    </div>
    <p role="status" class={{ error: box.error }}>{box.error || box.note}</p>
    <button class="button gold">Save this card</button>
  </form>

  <section class="card stack" aria-label="Cards typed in">
    <h2>{count(box.cards.length, 'card')} in</h2>
    {#if party.rules.traveler !== 'off'}
      <button class="button" onclick={() => (handing = true)}>
        <FuzzyDie size="1.4em" />
        {room.traveler
          ? `${room.traveler.name} has the ${party.words.traveler}`
          : `Who has the ${party.words.traveler}?`}
      </button>
    {/if}
    {#if box.removed}
      {const card = $derived(box.removed)}
      <p class="row" role="status">
        <span class="grow">Removed <bdi>{card.name}</bdi>’s card.</span>
        <button class="button" onclick={() => box.putBack(card)}>Put it back</button>
      </p>
    {/if}
    <Finder people={box.cards}>
      {#snippet row(card)}
        {const { name, totals } = $derived(card)}
        <p class="grow">
          <b><bdi>{name}</bdi></b><br />
          <span class="muted">{box.describe(totals)}</span>
        </p>
        <div class="actions">
          <button class="button quiet" aria-label="Change {name}’s card" onclick={() => edit(card)}>
            Change
          </button>
          <button
            class="button quiet"
            aria-label="Remove {name}’s card"
            onclick={() => box.remove(card)}
          >
            Remove
          </button>
        </div>
      {/snippet}
    </Finder>
  </section>
</div>

{#if box.query}<Confirm {...box.query} onyes={saveAnyway} onclose={() => (box.query = null)} />{/if}
{#if handing}<Traveler {connection} {view} onclose={() => (handing = false)} />{/if}

<style>
  .cards,
  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: var(--gap);
  }

  .totals {
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    align-items: end;
    gap: 8px;
  }

  .wordy {
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    overflow-wrap: anywhere;
  }

  [role='status'] {
    min-height: 1.35em;
  }

  .actions {
    width: min-content;
    overflow-wrap: normal;
  }

  @media (min-width: 26em) {
    .actions {
      flex: none;
      width: auto;
    }
  }
</style>
