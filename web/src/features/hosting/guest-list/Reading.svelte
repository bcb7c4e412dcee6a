<!-- @component How the list is read: what each column holds, and what a comma means. -->
<script lang="ts">
  import Choice from '../../../components/Choice.svelte';
  import Fold from '../../../components/Fold.svelte';
  import Select from '../../../components/Select.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { ColumnKind, CommaMeaning, GuestList, ListOptions } from '../../../lib/protocol';

  interface Props {
    list: GuestList;
    isFile: boolean;
    options: ListOptions;
    onchange: (options: ListOptions) => void;
  }

  const { list, isFile, options, onchange }: Props = $props();

  const KINDS: Record<ColumnKind, string> = {
    name: 'Name',
    first: 'First name',
    last: 'Last name',
    another_guest: 'Another guest',
    reply: 'Reply',
    phone: 'Phone',
    email: 'Email',
    paid: 'Paid',
    tickets: 'Tickets',
    table: 'Table',
    sub: 'Sub',
    note: 'Note',
    ignore: 'Ignore',
  };
  const CHOICES = Object.entries(KINDS) as [ColumnKind, string][];

  /** Enough of a column to tell what it holds. */
  const ROWS = 4;

  const COMMAS: { value: CommaMeaning; label: string; hint: string }[] = [
    { value: 'between_guests', label: 'A new guest', hint: 'Ann, Bea, Carol' },
    { value: 'surname_first', label: 'Last name first', hint: 'Lee, Ann' },
    { value: 'between_columns', label: 'A new column', hint: 'Ann Lee, 555-0100, paid' },
  ];

  const comma = $derived(options.comma ?? list.comma);
  const columns = $derived(options.columns ?? list.sheet?.columns ?? []);
  const hasHeadings = $derived(options.has_headings ?? list.sheet?.has_headings ?? false);
  const used = $derived(new Set(columns.filter((kind) => kind !== 'ignore')));

  const hasNames = $derived(used.has('name') || used.has('first') || used.has('last'));
  /** In a file with headings, a comma can only part the columns. */
  const asksComma = $derived(comma && !(isFile && hasHeadings && !options.comma));

  function setColumn(at: number, kind: ColumnKind): void {
    onchange({
      ...options,
      has_headings: hasHeadings,
      columns: columns.map((old, i) => (i === at ? kind : old)),
    });
  }
</script>

{#if comma && asksComma}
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
    {#if !hasNames}<p class="error" role="status">
        Choose Name above the column with the names.
      </p>{/if}
    <div class="sheet">
      {#each columns as kind, i (i)}
        <div class={{ muted: kind === 'ignore' }}>
          <Select
            label="Column {i + 1}"
            options={CHOICES}
            value={kind}
            onchange={(kind) => setColumn(i, kind)}
          />
          <ul class="plain-list">
            {#each rows.slice(0, ROWS) as row, r (r)}
              <li class={{ headings: hasHeadings && r === 0 }}><bdi>{row[i]}</bdi></li>
            {/each}
          </ul>
        </div>
      {/each}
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
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 20px 8px;
  }

  li {
    height: 1.9em;
    padding: 0 4px;
    border-bottom: 1px solid var(--line);
    overflow: hidden;
    line-height: 1.9;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .headings {
    font-weight: 700;
  }
</style>
