<!-- @component The party's code, link and QR code, and who will be able to open them. -->
<script lang="ts">
  import Qr from '../../components/Qr.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import type { Occasion, Reach } from '../../lib/protocol';
  import BigScreenLink from './BigScreenLink.svelte';
  import FarAway from './FarAway.svelte';
  import LetPhonesIn from './LetPhonesIn.svelte';
  import NoPhonesYet from './NoPhonesYet.svelte';
  import ShareLink from './ShareLink.svelte';

  interface Props {
    code: string;
    occasion?: Occasion;
    /** Leaves out the big screen, so that what follows is in sight on a phone. */
    brief?: boolean;
  }

  const { code, occasion, brief = false }: Props = $props();
  const address = new ServerAddress();
  const { info } = $derived(address);
  const invitation = $derived(
    ['Come and play Bunco!', occasion?.name, occasion?.date].filter(Boolean).join('\n'),
  );

  const WHO: Record<Reach, string> = {
    this_computer: 'For now, the link opens only on this computer.',
    this_network: 'The link opens for people on the same Wi-Fi, and nobody else.',
    anyone: 'Anyone you send the link to can open it.',
  };
</script>

<section class="felt stack centred" aria-label="Invitation">
  <div class="row">
    <p>Party code <span class="code display">{code}</span></p>
    {#if info && info.reach !== 'this_computer'}
      <div class="qr"><Qr text="{info.url}/{code}" /></div>
    {/if}
  </div>
  {#if info}
    <p aria-live="polite">
      {WHO[info.reach]}
      {info.only_tonight ? 'It works only tonight, until Bunco closes.' : ''}
    </p>
    <LetPhonesIn {address} />
    <ShareLink
      label="Link to the party"
      url="{info.url}/{code}"
      message={info.reach === 'this_computer' ? undefined : invitation}
    />
    {#if info.reach === 'this_network'}
      <p class="muted">
        Phones’ screens may go dark on this link. They catch up when they wake up.
      </p>
    {/if}
    {#if info.laptop}<FarAway {address} laptop={info.laptop} />{/if}
  {/if}
  {#if !brief}<BigScreenLink {code} />{/if}
</section>
{#if info?.laptop && info.reach === 'this_network' && !info.laptop.reached}
  <NoPhonesYet {address} laptop={info.laptop} />
{/if}

<style>
  section {
    gap: 10px;
    padding-block: 12px;
  }

  .row {
    justify-content: space-evenly;
  }

  .code {
    display: block;
    font-size: min(2.1rem, 16vw);
    letter-spacing: 0.04em;
    color: var(--gold);
  }

  .qr {
    width: 132px;
    height: 132px;
  }

  @media (min-width: 52em) {
    .qr {
      width: 190px;
      height: 190px;
    }

    .code {
      font-size: 2.6rem;
    }
  }
</style>
