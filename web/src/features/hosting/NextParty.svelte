<!-- @component Sets up the party that follows another, or opens it if that has been done. -->
<script lang="ts">
  import { backend, problemOf } from '../../lib/backend';
  import { ROOT } from '../../lib/router.svelte';
  import { forgetParty, hostAgain, partyAfter } from './parties';

  const { party, token }: { party: string; token: string } = $props();
  let next = $derived(partyAfter(party));

  // It may have been deleted from another device, or cleared because nobody used it.
  $effect(() => {
    if (!next?.waiting || !next.code) return;
    const { party: id, code } = next;
    backend.findCode(code).catch((error: unknown) => {
      if (problemOf(error).code !== 'not_found') return;
      forgetParty(id);
      next = undefined;
    });
  });
</script>

{#if next}
  <p>
    You already set it up. {#if next.code}Its code is <b>{next.code}</b>.{/if}
  </p>
  <a class="button gold" href="{ROOT}/party/{next.party}">Open the next party</a>
{:else}
  <p>The next party keeps the same rules and guest list. You just check off who’s here.</p>
  <button class="button gold" onclick={() => hostAgain(party, token)}>Set up the next party</button>
{/if}
