<!-- @component Results for a night that was scored away from the club. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import { hosted } from '../../../features/hosting/parties';
  import { problemOf } from '../../../lib/backend';
  import { clubHome } from '../../../lib/backend/clubs';
  import type { NightView } from '../../../lib/club-protocol';
  import { keyring } from '../../../lib/keys';
  import type { Club } from '../club.svelte';
  import PastParties from '../PastParties.svelte';
  import OnPaper from './OnPaper.svelte';

  const { club, night, onclose }: { club: Club; night: NightView; onclose: () => void } = $props();
  const parties = hosted.read().filter(({ finished }) => finished);
  let typing = $state(parties.length === 0);
  let error = $state('');

  async function take(party: string): Promise<void> {
    const { token = '', hostToken = token } = keyring(party).read();
    try {
      const outcome = await (await clubHome(party)).outcome(party, hostToken);
      const problem =
        outcome && (await club.send({ type: 'set_results', night: night.night, outcome }));
      error = outcome ? (problem?.message ?? '') : 'That game is not finished.';
    } catch (problem) {
      error = problemOf(problem).message;
    }
    if (!error) onclose();
  }
</script>

{#if typing}
  <OnPaper {club} {night} {onclose} />
{:else}
  <Dialog title="Add the results" {onclose}>
    <button class="button" onclick={() => (typing = true)}>Type them in from paper</button>
    <h3>Or choose a game that you ran here</h3>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <PastParties {parties} onchoose={take} />
  </Dialog>
{/if}
