<!-- @component The door: find a name, and one tap checks her in and says where she sits. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Field from '../../components/Field.svelte';
  import { bySurname } from '../../lib/surnames';
  import type { DoorGuest, Payment, View } from '../../lib/protocol';
  import { count, money, plain } from '../../lib/words';
  import { facts } from '../hosting/details';
  import { UNSENT, type DoorPhone } from './door.svelte';
  import TakePayment from './TakePayment.svelte';
  import Unsent from './Unsent.svelte';

  const { phone, view }: { phone: DoorPhone; view: View } = $props();
  const { rules, occasion } = $derived(view.party);
  const price = $derived(occasion?.ticket_price || Math.round(rules.stake * 100));
  const guests = $derived(phone.guests(view.door ?? []));
  const listed = $derived(view.door?.length);
  $effect(() => {
    if (phone.connection.online && listed) void untrack(() => phone.fetchDetails());
  });

  let typed = $state('');
  const most = $derived(typed ? 50 : 8);
  /** By name, since a walk-in has no id at first. */
  let served = $state<{ name: string; wasHere: boolean }>();
  let walkIn = $state<string>();
  const her = $derived(
    served && guests.find(({ name }) => plain(name) === plain(served?.name ?? '')),
  );
  /** So that "oneil" finds O’Neil. */
  const letters = (text: string): string => plain(text).replace(/[^\p{L}\d]/gu, '');
  const found = $derived.by(() => {
    const words = typed.split(/[\s,]+/).map(letters);
    const starts = ({ name }: DoorGuest): number => +` ${plain(name)}`.includes(` ${words[0]}`);
    return guests
      .filter(({ name }) => words.every((word) => letters(name).includes(word)))
      .sort((a, b) => starts(b) - starts(a) || +a.here - +b.here || bySurname(a, b));
  });

  const due = ({ guest }: DoorGuest): number => price * (phone.details[guest]?.tickets ?? 1);
  const sum = (cents: number): string => money(cents, rules.currency);

  function seat({ table }: DoorGuest): string {
    if (table !== null) return `Table ${table + 1}`;
    if (view.room.phase === 'lobby') return 'Table to come';
    return view.room.seats_to_come ? 'Joins next round' : 'No rounds left';
  }

  function standing(guest: DoorGuest): string {
    const { payment } = guest;
    if (!payment) return price ? ` · owes ${sum(due(guest))}` : '';
    if (payment.by === 'nothing') return ' · no charge';
    const isExact = payment.cents === due(guest);
    return isExact ? ' · paid' : ` · paid ${sum(payment.cents)} of ${sum(due(guest))}`;
  }

  function serve({ guest, name, here }: DoorGuest): void {
    if (!here) void phone.act({ type: 'check_in', guest, here: true });
    [served, typed] = [{ name, wasHere: here }, ''];
  }

  function add(name: string, payment: Payment | null): void {
    void phone.act({ type: 'walk_in', name, payment });
    [served, walkIn, typed] = [{ name, wasHere: false }, undefined, ''];
  }

  /** She may have scrolled down to the name. */
  function showTop(answer: HTMLElement): void {
    void served;
    (answer.closest('[role=dialog]') ?? window).scrollTo(0, 0);
  }
</script>

<Field
  label="Find a name"
  hint="{guests.filter(({ here }) => here).length} of {count(guests.length, 'guest')} are here"
  type="search"
  autocomplete="off"
  autocapitalize="words"
  bind:value={typed}
/>
<Unsent outbox={phone.outbox} />
{#if her && !typed}
  {const { guest, name, payment } = $derived(her)}
  {const notes = $derived(facts({ ...phone.details[guest], table: undefined }))}
  <section class="felt stack centred" aria-label="At the door" {@attach showTop}>
    <div role="status">
      <p>
        <b><bdi>{name}</bdi></b>
        {!her.here
          ? 'is not checked in'
          : served?.wasHere
            ? 'was already checked in'
            : 'is checked in'}
      </p>
      <p class="display">{seat(her)}{standing(her)}</p>
      {#if notes.length}<p>{notes.join(' · ')}</p>{/if}
    </div>
    {#if guest !== UNSENT}
      {#if price && !payment && her.here}
        {#key guest}
          <TakePayment
            due={due(her)}
            onpaid={(payment) => phone.act({ type: 'pay', guest, payment })}
          />
        {/key}
      {/if}
      <div class="row close">
        {#if her.here}
          <button
            class="button quiet"
            onclick={() => phone.act({ type: 'check_in', guest, here: false })}
          >
            Undo check-in
          </button>
        {/if}
        {#if payment}
          <button
            class="button quiet"
            onclick={() => phone.act({ type: 'pay', guest, payment: null })}
          >
            Undo {payment.cents ? `${sum(payment.cents)} paid` : 'paid'}
          </button>
        {/if}
      </div>
    {/if}
  </section>
{/if}
<ul class="plain-list stack" aria-label="Guests">
  {#each found.slice(0, most) as guest (guest.name)}
    <li>
      <button class="button" onclick={() => serve(guest)}>
        <bdi class="grow">{guest.name}</bdi>
        {#if guest.here}<span class="muted">Here</span>{/if}
      </button>
    </li>
  {/each}
</ul>
{#if found.length > most}
  <p class="muted centred">Type three letters of either name to find the rest.</p>
{/if}
{#if typed.trim() && !found.some(({ name }) => plain(name) === plain(typed))}
  <button class={['button', { gold: !found.length }]} onclick={() => (walkIn = '')}>
    Not on the list? Add a walk-in
  </button>
{/if}

{#if walkIn !== undefined}
  {const name = $derived(walkIn.trim())}
  {const twin = $derived(guests.find((it) => plain(it.name) === plain(name)))}
  <Dialog title="A walk-in" onclose={() => (walkIn = undefined)}>
    <Field
      label="Her full name"
      autocomplete="off"
      autocapitalize="words"
      error={twin && 'That name is on the list. If this is someone else, add an initial.'}
      bind:value={walkIn}
    />
    {#if name && !twin}
      {#if price}<TakePayment due={price} onpaid={(payment) => add(name, payment)} />{/if}
      <button class="button" onclick={() => add(name, null)}>
        {price ? 'She will pay later' : 'Check her in'}
      </button>
    {/if}
  </Dialog>
{/if}

<style>
  .display {
    font-size: 1.7rem;
    color: var(--gold);
  }

  section :global(.error) {
    color: var(--gold);
  }

  ul {
    gap: 6px;
  }

  li button {
    width: 100%;
    text-align: left;
  }
</style>
