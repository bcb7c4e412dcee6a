<!-- @component Saves all that this browser holds as one file, and merges such a file in. -->
<script lang="ts">
  import { landHere } from '../../lib/announce';
  import { HAS_SERVER } from '../../lib/backend';
  import { IS_INSTALLED } from '../../lib/install.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { openBackup } from './backup';
  import Elsewhere from './Elsewhere.svelte';
  import { messageOf, type Opening } from './part';
  import Save from './Save.svelte';

  let picker: HTMLInputElement;
  let saving = $state(false);
  let busy = $state(false);
  let opened = $state.raw<Opening & { whole: boolean }>();
  let error = $state('');

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    [busy, opened, error] = [true, undefined, ''];
    try {
      opened = await openBackup(file);
    } catch (problem) {
      error = `${messageOf(problem)} Nothing here was changed.`;
    }
    busy = false;
    // Or the same file could not be chosen again.
    picker.value = '';
  }

  function accept(offer: Opening['offers'][number]): void {
    offer.accept();
    toast(offer.done);
    if (opened) opened = { ...opened, offers: opened.offers.filter((other) => other !== offer) };
  }

  const reveal = (element: Element): void => element.scrollIntoView({ block: 'nearest' });
</script>

<svelte:head><title>Bunco backup</title></svelte:head>

<main class="page">
  <h1 {@attach landHere}>Backups</h1>
  <p>
    A phone can clear out a website that you haven’t used for a week or so. A backup is one file
    with your games, house rules{HAS_SERVER ? ', record and host’s links' : ' and record'}.
  </p>
  <button class="button primary big" onclick={() => (saving = true)}>Save a backup</button>

  <section class="card stack">
    <h2>Get your games back</h2>
    <p>On this phone or a new one, a backup adds to what is here. Nothing is erased or doubled.</p>
    <button class="button" aria-disabled={busy} onclick={() => busy || picker.click()}>
      {busy ? 'Checking the backup…' : 'Open a backup'}
    </button>
    <input type="file" hidden bind:this={picker} onchange={open} />
    {#if error}<p class="error" role="alert" {@attach reveal}>{error}</p>{/if}
    {#if opened}
      <div class="stack" role="status" {@attach reveal}>
        <h3>{opened.news.length ? 'Your backup is open' : 'Nothing new to add'}</h3>
        {#each opened.news as line (line)}
          <p>{line}</p>
        {:else}
          <p>The games in this backup are here already.</p>
        {/each}
        {#if !opened.whole}
          <p class="error">This device ran out of room. Make some, then open the backup again.</p>
        {/if}
        {#each opened.offers as offer (offer)}
          <p>{offer.text}</p>
          <button class="button" onclick={() => accept(offer)}>{offer.button}</button>
        {/each}
      </div>
    {/if}
  </section>

  {#key opened}<Elsewhere />{/key}
  <a class={['button', { gold: opened }]} href="{ROOT}/">Go to the home page</a>
  {#if isSecureContext && !IS_INSTALLED}
    <a class="button quiet" href="{ROOT}/install">Add Bunco to your home screen</a>
  {/if}
</main>

{#if saving}<Save onclose={() => (saving = false)} />{/if}
