<!-- @component How to add the game to a home screen, and once it is there, how to bring things in. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { landHere } from '../../lib/announce';
  import { keepOffline, playsOffline } from '../../lib/backend';
  import { IS_INSTALLED } from '../../lib/install.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import PasteLink from './PasteLink.svelte';
  import Steps from './Steps.svelte';

  const canKeep = HAS_WASM && 'serviceWorker' in navigator;

  keepOffline();
</script>

<main class="page">
  <nav><a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a></nav>
  {#if IS_INSTALLED}
    <h1 {@attach landHere}>Open a link or a backup</h1>
    <PasteLink />
    <section class="card stack">
      <h2>Missing your games?</h2>
      <p>If you played in your browser before, save a backup there, and open it here.</p>
      <a class="button" href="{ROOT}/backup">Open a backup</a>
    </section>
  {:else}
    <h1 {@attach landHere}>Add Bunco to your home screen</h1>
    <p>It opens with one tap, and your phone takes better care of your games. It’s free.</p>
    <Steps />
  {/if}
  <p class="muted centred" role="status">
    {#if playsOffline()}
      <Icon name="check" />
      {IS_INSTALLED ? 'Bunco' : 'In this browser, Bunco'} is ready to play with no signal.
    {:else if canKeep}
      Not ready to play without a signal yet. Stay online for a minute, then open Bunco again.
    {:else}
      At this address, Bunco needs a connection to play.
    {/if}
  </p>
</main>
