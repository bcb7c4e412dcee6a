<!-- @component Takes the name and picture of someone new, or changes those of `person`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Field from '../../components/Field.svelte';
  import Switch from '../../components/Switch.svelte';
  import { renameInRecord } from '../record/record';
  import { PICTURES } from './drawings';
  import { ALL_PICTURES, isSameName, people, REMEMBERED, type Person } from './people.svelte';
  import PickPicture from './PickPicture.svelte';

  interface Props {
    person?: Person;
    /** She owns this device. */
    own?: boolean;
    onclose: () => void;
  }

  const { person, own = false, onclose }: Props = $props();

  /** As many as a game takes. */
  const LETTERS = 30;

  const before = untrack(() => person ?? people.all.find(({ name }) => own && name === people.own));
  const unused = ALL_PICTURES.find((it) => !people.all.some(({ picture }) => picture === it));
  let typed = $state(before?.name ?? untrack(() => (own ? people.own : '')));
  let picture = $state(before?.picture ?? unused ?? 'sun');
  let isOwn = $state(untrack(() => own));
  let error = $state('');

  function save(event: SubmitEvent): void {
    event.preventDefault();
    // As the game will spell it, since her picture and her wins are found by her name.
    const name = typed
      .normalize()
      .replace(/\s+/g, ' ')
      .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu, '')
      .trim();
    const namesake = people.all.find((it) => it.name !== before?.name && isSameName(it.name, name));
    // The owner may have been added as one of the family.
    const replaced = before ?? (own ? namesake : undefined);
    if (!name) error = 'Type a name first.';
    else if ([...name].length > LETTERS) error = `A name can have up to ${LETTERS} letters.`;
    else if (namesake && namesake !== replaced) error = `${name} is here already. Add an initial.`;
    else if (!replaced && people.all.length >= REMEMBERED) error = 'Remove someone first.';
    if (error) return;

    const formerly =
      replaced && [...(replaced.formerly ?? []), replaced.name].filter((it) => it !== name);
    const after = { name, picture, playing: replaced?.playing ?? true, formerly };
    people.all = replaced
      ? people.all.map((it) => (it.name === replaced.name ? after : it))
      : [...people.all, after];
    if (isOwn || replaced?.name === people.own) people.own = name;
    if (replaced) renameInRecord(replaced.name, name);
    onclose();
  }

  function remove(): void {
    people.all = people.all.filter((it) => it.name !== before?.name);
    onclose();
  }
</script>

<Dialog title={own ? 'Your name and picture' : (before?.name ?? 'Add a player')} {onclose}>
  <form class="stack" onsubmit={save}>
    <Field
      label="Name"
      {error}
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="done"
      dir="auto"
      bind:value={typed}
      oninput={() => (error = '')}
    />
    {#if !own && !people.own}
      <Switch label="This is me" hint="Your wins go in your record" bind:checked={isOwn} />
    {/if}
    <PickPicture label="Picture" drawings={PICTURES} bind:value={picture} />
    <button class="button primary big">{before || own ? 'Save' : 'Add'}</button>
    {#if before && !own}
      <button type="button" class="button quiet" onclick={remove}>Take off the list</button>
    {/if}
  </form>
</Dialog>
