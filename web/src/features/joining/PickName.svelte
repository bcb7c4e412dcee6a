<script lang="ts">
  import Finder from '../../components/Finder.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId, View } from '../../lib/protocol';

  interface Props {
    connection: Connection;
    view: View;
    onpick: (guest: GuestId) => void;
    onclose: () => void;
  }

  const { connection, view, onpick, onclose }: Props = $props();
  const people = $derived(view.people?.guests.filter(({ kind }) => kind === 'person'));
  $effect(() => connection.follow('people'));
</script>

<Dialog title="Which one are you?" {onclose}>
  {#if people?.length}
    <p>Tap your name. If your seat is on another phone, the host is asked to move it here.</p>
    <Finder {people}>
      {#snippet row({ guest, name })}
        <button class="button grow" onclick={() => onpick(guest)}><bdi>{name}</bdi></button>
      {/snippet}
    </Finder>
  {:else if people}
    <p>Nobody has joined yet.</p>
  {/if}
</Dialog>
