<!-- @component Ties a host's phone to her own name on the guest list. Checking it off does not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Finder from '../../components/Finder.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Person, View } from '../../lib/protocol';
  import { toast } from '../../lib/toast.svelte';
  import { isolated } from '../../lib/words';
  import { couldBeHost } from './own-name';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
    /** She has her seat. */
    onseated?: () => void;
    children?: Snippet;
  }

  const { connection, view, onclose, onseated, children }: Props = $props();

  async function claim({ guest, name }: Person): Promise<void> {
    const [sent, then] = [connection.act({ type: 'claim', guest }), onseated];
    onclose();
    if (!(await sent)) return;
    toast(`You’re playing as ${isolated(name)}.`);
    then?.();
  }
</script>

<Dialog title="Is one of these you?" {onclose}>
  <p>If you’re playing too, tap your name to get your seat on this phone.</p>
  <Finder people={couldBeHost(view)}>
    {#snippet row(person)}
      <button class="button grow" onclick={() => claim(person)}><bdi>{person.name}</bdi></button>
    {/snippet}
  </Finder>
  {@render children?.()}
</Dialog>
