<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Field from '../../components/Field.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { SheetChange, SheetView } from '../../lib/protocol';
  import { sideName } from '../../features/real-dice/seats';

  interface Props {
    sheet: SheetView;
    order: number[];
    onadd: (change: SheetChange) => void;
    onclose: () => void;
  }

  const { sheet, order, onadd, onclose }: Props = $props();
  const options = $derived(
    order.map((value) => ({
      value,
      label: sideName(sheet, value),
      hint: `Has ${sheet.sides[value]?.score} now`,
    })),
  );
  let side = $state<number>();
  let typed = $state('');
  let error = $state<string>();

  function add(sign: 1 | -1): void {
    const points = /^\d{1,3}$/.test(typed.trim()) ? sign * Number(typed) : 0;
    if (side === undefined) {
      error = 'First choose who the points are for.';
    } else if (!points) {
      error = 'Type a whole number from 1 to 999.';
    } else {
      onadd({ type: 'add', side, points });
      onclose();
    }
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    add(1);
  }
</script>

<Dialog title="Other amount" {onclose}>
  <form class="stack" {onsubmit}>
    <Choice label="For" {options} bind:value={side} />
    <Field label="Points" inputmode="numeric" autocomplete="off" {error} bind:value={typed} />
    <button class="button primary big">Add them</button>
    <button type="button" class="button" onclick={() => add(-1)}>Take them away</button>
  </form>
</Dialog>
