<!-- @component Loads only the screens that this device needs at this kind of party. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import Rescue from '../../features/joining/Rescue.svelte';
  import { router } from '../../lib/router.svelte';
  import { rememberCode } from './codes';

  const { connection, view }: { connection: Connection; view: View } = $props();

  const SCREENS = {
    online: () => import('./online/Online.svelte'),
    host: () => import('./real-dice/HostScreen.svelte'),
    guest: () => import('./real-dice/GuestScreen.svelte'),
  };

  const role = $derived(view.party.kind === 'online' ? 'online' : view.me.host ? 'host' : 'guest');
  const code = $derived(view.party.code);
  const finished = $derived(view.room.phase === 'finished');

  // The address bar shows the link that is safe, and useful, to pass on.
  $effect(() => {
    if (!code) return;
    rememberCode(code, connection.party);
    if (!finished) router.rename(`/${code}`);
  });

  $effect(() => {
    const latest = view;
    if (!latest.me.outcome) return;
    void import('../../features/record/count').then((it) => it.countGame(connection.party, latest));
  });
</script>

{#await SCREENS[role]() then { default: Screen }}<Screen {connection} {view} />{/await}

{#if view.me.rescue?.can_answer}
  <Rescue {connection} {view} rescue={view.me.rescue} />
{/if}
