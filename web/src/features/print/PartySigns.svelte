<!-- @component A party's table signs, with the codes that let a phone keep each table's score. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Switch from '../../components/Switch.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import type { Connection } from '../../lib/connection.svelte';
  import type { PartyView, TableSign } from '../../lib/protocol';
  import { patiently } from '../../lib/retry';
  import LetPhonesIn from '../hosting/LetPhonesIn.svelte';
  import { hostToken } from '../hosting/parties';
  import Signs, { type Sign } from './Signs.svelte';

  interface Props {
    connection: Connection;
    party: PartyView;
    tables: number;
  }

  const { connection, party, tables }: Props = $props();
  const address = new ServerAddress(untrack(() => connection.party));
  let phones = $state(untrack(() => !party.cards_only));

  const reach = $derived(address.info?.reach);
  /** Null when the signs carry no codes. A code that no phone could open is not printed. */
  const url = $derived((phones && reach !== 'this_computer' && address.info?.url) || null);
  /** Each view brings `tables` again, and an equal number must not remake the signs. */
  const wanted = $derived(tables);

  async function load(tables: number, url: string | null, sameWifi: boolean): Promise<Sign[]> {
    const signs = await backend.tableSigns(connection.party, hostToken(connection), tables);
    const withCodes = async (sign: TableSign): Promise<Sign> => {
      if (!url || !sign.key) return sign;
      const qr = await backend.qrCode(`${url}/table/${connection.party}#${sign.key.token}`);
      const address = url.replace('https://', '');
      return { ...sign, phone: { qr, address, code: sign.key.code, sameWifi } };
    };
    return Promise.all(signs.map(withCodes));
  }
</script>

{#if party.code}<Switch label="Codes for keeping score on a phone" bind:checked={phones} />{/if}
{#if phones && reach === 'this_computer'}
  <p class="error">Phones cannot reach this computer yet, so these signs have no codes.</p>
  <LetPhonesIn {address} />
{:else if phones && address.info?.only_tonight}
  <p class="error">These codes work only until Bunco closes, so print the signs on game night.</p>
{:else if phones && reach === 'this_network'}
  <p class="error">
    These codes work only on this Wi-Fi. If you will play somewhere else, print the signs there.
  </p>
{/if}

{#if party.code && !reach}
  <p role="status">The signs need a connection. Trying again…</p>
{:else}
  {#await patiently(() => load(wanted, url, reach === 'this_network'))}
    <p role="status">Making the signs…</p>
  {:then signs}
    <Signs rules={party.rules} {signs} />
  {:catch problem}
    <p class="error" role="alert">{problemOf(problem).message}</p>
  {/await}
{/if}
