<!-- @component A volunteer's page. It imports all it can show, so that it works with no network. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Notice from '../../components/Notice.svelte';
  import Door from '../../features/fundraiser/Door.svelte';
  import { DoorPhone } from '../../features/fundraiser/door.svelte';
  import { Reload } from '../../features/real-dice/reload.svelte';
  import { landHere } from '../../lib/announce';
  import { keepAwake } from '../../lib/awake';
  import { ownBuild } from '../../lib/build';
  import { Connection } from '../../lib/connection.svelte';
  import { randomToken } from '../../lib/keys';
  import type { View } from '../../lib/protocol';
  import { router } from '../../lib/router.svelte';
  import { fields, stored } from '../../lib/storage';
  import Scores from './Scores.svelte';

  interface Snapshot {
    build: string | undefined;
    view: View;
    details: DoorPhone['details'];
  }

  const { param }: { param: string } = $props();
  const [party, volunteerToken] = [untrack(() => param), router.secret ?? ''];
  /** Not the one that this phone plays with: a host may try the link on her own. */
  const own = stored('volunteer', (found) => (typeof found === 'string' ? found : randomToken()));
  const token = own.read();
  own.write(token);
  const connection = new Connection(party, { token, volunteerToken }, ['door', 'sheets']);
  onDestroy(() => connection.close());
  $effect(keepAwake);

  /** Only the build that wrote it reads it: a newer page came from the server, so can ask it. */
  const snapshot = stored(`volunteer.${party}.${volunteerToken.slice(0, 8)}`, (found) =>
    fields(found).view && fields(found).build === ownBuild() ? (found as Snapshot) : null,
  );
  const saved = snapshot.read();
  const phone = new DoorPhone(connection, volunteerToken);
  phone.details = saved?.details ?? {};
  const view = $derived(connection.view ?? saved?.view);
  const job = $derived(view?.me.helps);

  $effect(() => {
    if (connection.farewell || view?.room.phase === 'finished') snapshot.clear();
    else if (view) snapshot.write({ build: ownBuild(), view, details: phone.details });
  });

  const reload = new Reload(connection);
</script>

<svelte:head><title>Bunco: helping</title></svelte:head>
<svelte:window onbeforeunload={reload.warn} />

{#if connection.farewell === 'deleted'}
  <Notice title="This party is over"><p>The host has deleted it.</p></Notice>
{:else if connection.farewell || (view && !job)}
  <Notice title="This link no longer works"><p>Ask the host for a new volunteer’s link.</p></Notice>
{:else if view && job}
  <main class="page">
    <header>
      <h1 {@attach landHere}>
        {job.job === 'door' ? 'The door' : `Tables ${job.first + 1} to ${job.last + 1}`}
      </h1>
      <p class="muted">{view.party.occasion?.name}</p>
    </header>
    {#if job.job === 'door'}
      <Door {phone} {view} />
    {:else}
      <Scores outbox={phone.outbox} {view} first={job.first} last={job.last} />
    {/if}
  </main>
{:else if connection.down}
  <Notice title="Finding the party…">
    <p>{connection.trouble || 'There is no connection yet. This page opens once there is.'}</p>
  </Notice>
{/if}
