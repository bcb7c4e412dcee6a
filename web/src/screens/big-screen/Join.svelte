<!-- @component How to get in: the QR code, the address and the code, or why phones cannot. -->
<script lang="ts">
  import Qr from '../../components/Qr.svelte';
  import type { PartyView, ServerInfo } from '../../lib/protocol';
  import Line from './Line.svelte';

  interface Props {
    party: PartyView;
    server: ServerInfo | null;
    large?: boolean;
  }

  const { party, server, large = false }: Props = $props();
  const unreachable = $derived(server?.reach === 'this_computer');
  const invitation = $derived(
    party.kind !== 'online' ? 'Scan to follow' : party.locked ? 'Scan to watch' : 'Scan to join',
  );
</script>

<section class={['panel', { large }]} aria-label="How to join">
  {#if server && !unreachable}<Qr text="{server.url}/{party.code}" />{/if}
  <div>
    {#if unreachable}
      <p><b>Phones cannot join yet.</b></p>
      {#if large}
        <p>
          This party opens only on this computer.
          {server?.can_open_lan
            ? 'On the host’s page, press “Let phones on this Wi-Fi join”.'
            : 'Start Bunco with --lan to let phones on this Wi-Fi in.'}
        </p>
      {/if}
    {:else if server}
      <p>
        <Line>
          <b>{invitation}</b>{large && server.reach === 'this_network' ? ' on this Wi-Fi' : ''}
        </Line>
      </p>
      <p class="address muted">
        <Line>{large ? 'or go to ' : ''}{server.url.replace(/^https?:\/\//, '')}</Line>
      </p>
    {/if}
    <p class="code display"><span class="unseen">Code</span> <Line>{party.code}</Line></p>
  </div>
</section>

<style>
  section {
    --qr: 5.4em;
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  .address {
    font-size: 0.8em;
  }

  .code {
    font-size: 1.8em;
    letter-spacing: 0.04em;
    color: var(--gold);
  }

  .large {
    --qr: 14em;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    padding: 0.8em;
    font-size: 1.2em;
    text-align: center;
  }

  .large div {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, auto);
    justify-items: center;
    gap: 0.2em;
    max-width: 100%;
  }

  .large p {
    max-width: 100%;
  }

  .large .address {
    font-size: 1em;
  }

  .large .code {
    font-size: 3.4em;
  }
</style>
