<!-- @component Help for the laptop's owner, while phones are let in and none has connected. -->
<script lang="ts">
  import Fold from '../../components/Fold.svelte';
  import Select from '../../components/Select.svelte';
  import type { ServerAddress } from '../../lib/address.svelte';
  import { backend } from '../../lib/backend';
  import type { Laptop } from '../../lib/protocol';

  const { address, laptop }: { address: ServerAddress; laptop: Laptop } = $props();
  const choices = $derived(
    laptop.addresses.map(({ ip, name }) => [ip, `${ip} (${name})`] as const),
  );
  const current = $derived(new URL(address.info?.url ?? location.href).hostname);
</script>

<Fold title="No phone has connected yet" hint="If one has tried, here is what to check">
  <p><b>The same Wi-Fi.</b> The phone must be on this computer’s Wi-Fi, with any VPN turned off.</p>
  <p>
    <b>Guest Wi-Fi.</b> A hotel’s, a church’s or a “guest” network often keeps devices apart. Join the
    main one, or have everyone join a phone’s hotspot.
  </p>
  {#if laptop.system === 'windows'}
    <p>
      <b>Windows Firewall.</b> Open Start, type “Allow an app through Windows Firewall”, press Change
      settings, and check both Private and Public beside bunco.
    </p>
  {:else if laptop.system === 'macos'}
    <p>
      <b>The firewall.</b> In System Settings, Network, Firewall, Options, allow incoming connections
      for bunco.
    </p>
  {:else}
    <p><b>The firewall.</b> If this computer has one, allow port {location.port}.</p>
  {/if}
  {#if choices.length > 1}
    <Select
      label="Try another of this computer’s addresses"
      options={choices}
      value={current}
      onchange={(ip) => address.change(() => backend.openToWifi(ip))}
    />
  {/if}
  <p>If all else fails, <b>Invite friends far away</b> works for phones in the room too.</p>
</Fold>
