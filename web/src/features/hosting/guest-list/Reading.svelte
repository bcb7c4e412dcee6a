<!-- @component How the list is read: what each column holds, and what a comma means. -->
<script lang="ts">
  import Choice from '../../../components/Choice.svelte';
  import Fold from '../../../components/Fold.svelte';
  import Select from '../../../components/Select.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { ColumnKind, CommaMeaning, GuestList, ListOptions } from '../../../lib/protocol';

  interface Props {
    list: GuestList;
    options: ListOptions;
    onchange: (options: ListOptions) => void;
  }

  const { list, options, onchange }: Props = $props();

  const KINDS: Record<ColumnKind, string> = {
    name: 'Name',
    first: 'First name',
    last: 'Last name',
    another_guest: 'Another guest',
    reply: 'Reply',
    phone: 'Phone',
    email: 'E-mail',
    paid: 'Paid',
    tickets: 'Tickets',
    table: 'Table',
    sub: 'Sub',
    note: 'Note',
    ignore: 'Ignore',
  };
  const CHOICES = Object.entries(KINDS) as [ColumnKind, string][];

  const COMMAS: { value: CommaMeaning; label: string; hint: string }[] = [
    { value: 'between_guests', label: 'A new guest', hint: 'Ann, Bea, Carol' },
    { value: 'surname_first', label: 'Last name first', hint: 'Lee, Ann' },
    { value: 'between_columns', label: 'A new column', hint: 'Ann Lee, 555-0100, paid' },
  ];

  const comma = $derived(options.comma ?? list.comma);
  const columns = $derived(options.columns ?? list.sheet?.columns ?? []);
  const hasHeadings = $derived(options.has_headings ?? list.sheet?.has_headings ?? false);
  const used = $derived(new Set(columns.filter((kind) => kind !== 'ignore')));

  function setColumn(at: number, kind: ColumnKind): void {
    onchange({
      ...options,
      has_headings: hasHeadings,
      columns: columns.map((old, i) => (i === at ? kind : old)),
    });
  }
</script>

{#if comma}
  <Fold title="What a comma means" hint={COMMAS.find(({ value }) => value === comma)?.label}>
    <Choice
      label="In this list, it means"
      options={COMMAS}
      value={comma}
      onchange={(comma) => onchange({ comma })}
    />
  </Fold>
{/if}
{#if list.sheet}
  {const { rows } = $derived(list.sheet)}
  <Fold title="What each column is" hint={[...used].map((kind) => KINDS[kind]).join(', ')}>
    {#if columns.length > 1}<p class="muted">
        There are {columns.length}. Slide sideways for any you cannot see.
      </p>{/if}
    <div class="sheet">
      <table>
        <thead>
          <tr>
            {#each columns as kind, i (i)}
              <th>
                <Select
                  label="Column {i + 1}"
                  options={CHOICES}
                  value={kind}
                  onchange={(kind) => setColumn(i, kind)}
                />
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, r (r)}
            <tr class={{ headings: hasHeadings && r === 0 }}>
              {#each row as cell, i (i)}<td class={{ muted: columns[i] === 'ignore' }}>
                  <bdi>{cell}</bdi>
                </td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <Switch
      label="The first row is headings"
      checked={hasHeadings}
      onchange={(has_headings) => onchange({ ...options, has_headings })}
    />
  </Fold>
{/if}

<style>
  .sheet {
    overflow-x: auto;
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    min-width: 9.5rem;
    max-width: 9.5rem;
    padding: 6px 8px 6px 0;
    text-align: left;
  }

  td {
    border-top: 1px solid var(--line);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .headings {
    font-weight: 700;
  }
</style>
