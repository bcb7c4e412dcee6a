<!-- @component Who plays a final, and for what number. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Select from '../../components/Select.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId, View } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import CheckName from '../prizes/CheckName.svelte';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  $effect(() => connection.follow('desk', 'people'));

  const choices = $derived(view.desk?.finals ?? []);
  const sizes = $derived(choices[0]?.sizes ?? []);
  let size = $state(4);
  let target = $state(6);
  let wantedDrawn = $state(0);
  const drawn = $derived(Math.min(wantedDrawn, size - 1));
  const cut = $derived(choices.find(({ by_standings }) => by_standings === size - drawn));
  const level = $derived(view.party.kind === 'real_dice' ? (cut?.level ?? []) : []);
  let checked = $state.raw<GuestId[]>([]);
  const through = $derived(checked.filter((guest) => level.includes(guest)));
  let error = $state('');

  async function start(): Promise<void> {
    const cut_winners = through.length ? through : undefined;
    if (cut_winners && cut_winners.length !== cut?.seats_left) {
      error = `Check ${count(cut?.seats_left ?? 0, 'name')}, or none.`;
      return;
    }
    const problem = await connection.send({
      type: 'start_final',
      size,
      drawn,
      target,
      cut_winners,
    });
    error = problem?.message ?? '';
    if (!problem) onclose();
  }
</script>

<Dialog title="A final" {onclose}>
  {#if sizes.length}
    <p>The best play one more round, each for herself. It changes no standings or other prizes.</p>
    {#if view.party.cards_only && !view.desk?.cards.length}
      <p class="error">
        No score cards are typed in yet, so everyone is tied. Type in the best first.
      </p>
    {/if}
    <Choice
      label="How many play"
      options={sizes.map((value) => ({ value, label: String(value) }))}
      bind:value={size}
    />
    <Select
      label="Seats drawn among everyone else"
      options={Array.from({ length: size }, (_, n) => [n, n ? String(n) : 'None'] as const)}
      value={drawn}
      onchange={(it) => (wantedDrawn = it)}
    />
    <Select
      label="They roll for"
      options={[1, 2, 3, 4, 5, 6].map((face) => [face, `${face}s`] as const)}
      value={target}
      onchange={(it) => (target = it)}
    />
    {#if level.length && cut}
      <p>
        <b>{level.length} are tied for the last {count(cut.seats_left, 'seat')}.</b> Check who won their
        roll-off, or check nobody and we’ll roll for them.
      </p>
      {#each view.people?.guests.filter( ({ guest }) => level.includes(guest) ) ?? [] as { guest, name } (guest)}
        <CheckName
          {name}
          checked={through.includes(guest)}
          onchange={(box) =>
            (checked = box.checked ? [...through, guest] : through.filter((it) => it !== guest))}
        />
      {/each}
    {/if}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary big" onclick={start}>Start the final</button>
  {:else if view.desk}
    <p>A final comes after the last round, and needs four people who have played and are here.</p>
  {/if}
</Dialog>
