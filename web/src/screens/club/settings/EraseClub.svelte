<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import Field from '../../../components/Field.svelte';
  import { problemOf } from '../../../lib/backend';
  import { clubHome } from '../../../lib/backend/clubs';
  import { forgetClub } from '../../../lib/clubs';
  import { router } from '../../../lib/router.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { plain } from '../../../lib/words';
  import type { Club } from '../club.svelte';

  const { club }: { club: Club } = $props();
  let open = $state(false);
  let typed = $state('');
  let error = $state('');

  async function erase(): Promise<void> {
    if (plain(typed) !== 'erase') return void (error = 'Type the word erase first.');
    try {
      await (await clubHome(club.id)).erase(club.id, club.token);
    } catch (problem) {
      return void (error = problemOf(problem).message);
    }
    forgetClub(club.id);
    router.go('/', { replace: true });
    toast('The club has been erased.');
  }
</script>

<button class="button quiet" onclick={() => ([open, typed, error] = [true, '', ''])}>
  Erase this club
</button>

{#if open}
  <Dialog title="Erase the club?" onclose={() => (open = false)}>
    <p>
      Its people, seasons and ledger are erased for everyone, and only a saved file can bring them
      back. Each night’s own game stays until its host deletes it.
    </p>
    <Field label="Type “erase” to be sure" autocomplete="off" {error} bind:value={typed} />
    <button class="button primary" onclick={erase}>Erase it for good</button>
  </Dialog>
{/if}
