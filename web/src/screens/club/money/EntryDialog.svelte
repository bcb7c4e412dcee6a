<!-- @component A new entry. With a `payer`, it is her payment of what she owes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import Select from '../../../components/Select.svelte';
  import type { Action, EntryKind, PersonView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import { centsIn, typedAmount } from '../../../lib/typed';

  const { club, payer, onclose }: { club: Club; payer?: PersonView; onclose: () => void } =
    $props();

  /** With what it means to choose nobody. */
  const KINDS: [EntryKind, label: string, nobody: string][] = [
    ['expense', 'An expense', 'Nobody in the club'],
    ['payout', 'A payout, such as a gift or a prize', 'Nobody in the club'],
    ['deposit', 'Money added to the fund', 'Nobody in particular'],
    ['dues', 'Dues to collect', 'Every member'],
    ['payment', 'Someone paid what she owes', 'Choose who'],
    ['owes', 'Someone owes the cash box', 'Choose who'],
  ];

  const debtor = untrack(() => payer);
  let kind = $state<EntryKind>(debtor ? 'payment' : 'expense');
  let person = $state(debtor?.person ?? null);
  let amount = $state(debtor?.owes ? typedAmount(debtor.owes) : '');
  let note = $state('');
  const people = $derived([
    [null, KINDS.find(([value]) => value === kind)?.[2] ?? ''] as const,
    ...club.view.people.map(({ person, name }) => [person, name] as const),
  ]);

  function action(): Action | string {
    const cents = centsIn(amount);
    if (cents === undefined) return 'Type an amount, such as 12 or 7.50.';
    return { type: 'enter', kind, person, cents, note };
  }
</script>

<Form {club} title={debtor ? `${debtor.name} paid` : 'Add an entry'} {action} {onclose}>
  {#if !debtor}
    <Select label="What is it?" options={KINDS} value={kind} onchange={(it) => (kind = it)} />
    <Select label="Who" options={people} value={person} onchange={(it) => (person = it)} />
  {/if}
  <Field label="Amount" inputmode="decimal" autocomplete="off" bind:value={amount} />
  <Field label="Note" autocomplete="off" bind:value={note} />
</Form>
