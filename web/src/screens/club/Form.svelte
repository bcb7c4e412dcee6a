<!-- @component A dialog that sends one command. If that is refused it says why, and stays open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { Action } from '../../lib/club-protocol';
  import type { Club } from './club.svelte';

  interface Props {
    club: Club;
    title: string;
    submit?: string;
    /** The command, or what she must put right first. */
    action: () => Action | string;
    ondone?: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { club, title, submit = 'Save', action, ondone, onclose, children }: Props = $props();
  let error = $state('');
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    // The answer may take this dialog off the page.
    const [wanted, close, done] = [action(), onclose, ondone];
    [busy, error] = [true, ''];
    const refusal = typeof wanted === 'string' ? wanted : (await club.send(wanted))?.message;
    [busy, error] = [false, refusal ?? ''];
    if (refusal) return;
    close();
    done?.();
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" novalidate {onsubmit}>
    {@render children()}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" aria-busy={busy}>{submit}</button>
  </form>
</Dialog>
