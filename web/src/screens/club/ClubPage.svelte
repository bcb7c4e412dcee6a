<!-- @component Opens a club by the link in the address, or by one that this browser has kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Notice from '../../components/Notice.svelte';
  import { isOnDevice, keepOffline, problemOf } from '../../lib/backend';
  import { clubHome } from '../../lib/backend/clubs';
  import { forgetClub, knownClub, rememberClub } from '../../lib/clubs';
  import { patiently } from '../../lib/retry';
  import { ROOT, router } from '../../lib/router.svelte';
  import { fields } from '../../lib/storage';
  import { Club } from './club.svelte';
  import Tabs from './Tabs.svelte';

  const { param }: { param: string } = $props();
  const id = untrack(() => param);
  const known = knownClub(id);
  // Where storage is blocked, the history entry carries an organizer's link through a reload.
  const carried = fields(history.state).organizer;
  const linked = router.secret ?? (typeof carried === 'string' ? carried : undefined);

  /** The kept ones are tried in turn, since one may have been replaced. */
  async function open(): Promise<Club> {
    const home = await clubHome(id);
    const kept = [known?.organizer, known?.member].filter(Boolean);
    let refusal: unknown;
    for (const token of linked ? [linked] : [...kept, undefined]) {
      try {
        return arrive(new Club(id, token, await home.view(id, token)));
      } catch (error) {
        if (problemOf(error).code !== 'not_found') throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

  function arrive(club: Club): Club {
    const { token, isOrganizer, view } = club;
    const link = token && { [isOrganizer ? 'organizer' : 'member']: token };
    rememberClub({ club: id, name: view.settings.name, ...link });
    if (isOrganizer) {
      keepOffline();
      // Her link leaves the address bar, where it could be shared by mistake.
      router.rename(router.path, { ...fields(history.state), organizer: token });
    }
    return club;
  }

  function forget(): void {
    forgetClub(id);
    router.go('/', { replace: true });
  }
</script>

{#snippet closed(message: string)}
  <Notice title="This club did not open">
    <p>
      {linked || known || isOnDevice(id)
        ? message
        : 'Open your own link first: the one your organizer sent just to you. She can send it again.'}
    </p>
    {#if isOnDevice(id)}<a class="button" href="{ROOT}/clubs">Open a club file</a>{/if}
    {#if known && linked && [known.organizer, known.member].some((it) => it && it !== linked)}
      <a class="button" href="{ROOT}/club/{id}">Open it as you did before</a>
    {:else if known}
      <button class="button" onclick={forget}>Take it off my home page</button>
    {/if}
  </Notice>
{/snippet}

{#await patiently(open)}
  <main class="page"><p class="muted centred" role="status">Opening your club…</p></main>
{:then club}
  {#if club.steppedDown}
    <Notice title="You have stepped down">
      <p>The other organizers run the club now. If you have a member’s link, it still works.</p>
      <button class="button" onclick={forget}>Take it off my home page</button>
    </Notice>
  {:else if club.farewell}{@render closed(club.farewell)}{:else}<Tabs {club} />{/if}
{:catch error}
  {@render closed(problemOf(error).message)}
{/await}
