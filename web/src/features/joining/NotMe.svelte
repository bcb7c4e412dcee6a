<!-- @component The way out for a guest who tapped the wrong name. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { isolated } from '../../lib/words';

  interface Props {
    connection: Connection;
    view: View;
    /** Her name is on screen already. */
    bare?: boolean;
  }

  const { connection, view, bare = false }: Props = $props();
  const name = $derived(isolated(view.me.name ?? ''));
  let asking = $state(false);

  function giveBack(): void {
    asking = false;
    void connection.act({ type: 'not_me' });
  }
</script>

{#if view.me.guest !== null}
  <p class="row close">
    {#if !bare}<span>You are <b>{name}</b>.</span>{/if}
    <button class="button quiet" onclick={() => (asking = true)}>That’s not me</button>
  </p>
  {#if asking}
    <Confirm
      title="You’re not {name}?"
      consequence="{name} gets her name back, with any scores, and you pick your own."
      yes="Pick my own name"
      onyes={giveBack}
      onclose={() => (asking = false)}
    />
  {/if}
{/if}
