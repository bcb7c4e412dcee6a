<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../components/Field.svelte';
  import { centsIn, typedAmount } from '../../lib/typed';
  import { money } from '../../lib/words';
  import { shrunk } from './picture';
  import type { ToolProps } from './tool';

  const { connection, view, ondone }: ToolProps = $props();
  $effect(() => connection.follow('picture'));

  const before = untrack(() => view.party.occasion);
  const typed = $state({
    name: before?.name ?? '',
    date: before?.date ?? '',
    cause: before?.cause ?? '',
    break_message: before?.break_message ?? '',
  });
  let messages = $state(before?.messages.join('\n') ?? '');
  let price = $state(before?.ticket_price ? typedAmount(before.ticket_price) : '');
  let error = $state('');
  let pictureError = $state('');
  const { stake, currency } = $derived(view.party.rules);

  async function choose(box: HTMLInputElement): Promise<void> {
    const [file] = box.files ?? [];
    if (!file) return;
    const picture = await shrunk(file);
    box.value = '';
    pictureError = picture
      ? ((await connection.send({ type: 'set_picture', picture }))?.message ?? '')
      : 'That did not open as a picture. Choose a photo, a PNG or a JPEG of up to 30 MB.';
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const ticket_price = centsIn(price);
    if (ticket_price === undefined) {
      error = 'Type the ticket price like 25 or 12.50.';
      return;
    }
    const occasion = { ...typed, ticket_price, messages: messages.split('\n') };
    error = (await connection.send({ type: 'set_occasion', occasion }))?.message ?? '';
    if (!error) ondone();
  }
</script>

<form class="stack" {onsubmit}>
  <p class="muted">
    Fill in what you like. Guests see it on their phones, the big screen and paper.
  </p>
  <Field label="The party’s name" autocapitalize="words" bind:value={typed.name} />
  <Field label="When" hint="Such as Saturday, March 6 at 6:30" bind:value={typed.date} />
  {#if view.picture}<img src={view.picture} alt="Your logo" />{/if}
  <div class="row fill">
    <label class="button">
      {view.picture ? 'Change the picture' : 'Add a logo or picture'}
      <input
        class="unseen"
        type="file"
        accept="image/*"
        onchange={(it) => choose(it.currentTarget)}
      />
    </label>
    {#if view.picture}
      <button
        type="button"
        class="button"
        onclick={() => connection.act({ type: 'set_picture', picture: null })}
      >
        Remove it
      </button>
    {/if}
  </div>
  {#if pictureError}<p class="error" role="alert">{pictureError}</p>{/if}
  {#if view.party.kind === 'real_dice'}
    <Field
      label="Raising money for"
      hint="The big screen shows the total"
      bind:value={typed.cause}
    />
    <Field
      label="Ticket price"
      hint={stake
        ? `${money(Math.round(stake * 100), currency)} of each ticket goes to the pot, as the house rules say`
        : 'None of it goes to prizes, unless the house rules have each person chip in'}
      inputmode="decimal"
      bind:value={price}
    />
  {/if}
  <label>
    <b>Thanks to sponsors</b><br /><span class="muted">One per line, shown one at a time</span>
    <textarea class="input" rows="3" bind:value={messages}></textarea>
  </label>
  <Field
    label="Message for breaks"
    hint="On the big screen while you pause"
    bind:value={typed.break_message}
  />
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <button class="button primary">Save</button>
</form>

<style>
  img {
    align-self: center;
    max-width: 100%;
    max-height: 6em;
  }

  label.button {
    position: relative;
  }

  label.button:focus-within {
    outline: 3px solid var(--focus);
  }
</style>
