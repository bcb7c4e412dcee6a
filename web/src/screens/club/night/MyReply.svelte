<!-- @component A member's or a sub's own answer. -->
<script lang="ts">
  import type { NightView, Reply } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import NameSub from './NameSub.svelte';
  import ReplyButtons from './ReplyButtons.svelte';

  const { club, night }: { club: Club; night: NightView } = $props();
  const mine = $derived(night.replies?.mine);
  const { me } = $derived(club.view);
  const isMember = $derived(club.members.some(({ person }) => person === me));
  const hasSub = $derived(night.replies?.stand_ins.some(([member]) => member === me));
  let saving = $state(0);
  let error = $state('');
  let naming = $state(false);

  async function answer(person: number, reply: Reply | null): Promise<void> {
    saving += 1;
    error = (await club.send({ type: 'reply', night: night.night, person, reply }))?.message ?? '';
    saving -= 1;
  }
</script>

{#if mine && me !== null}
  <div class="stack">
    <!-- With a line, her No would give the seat away before she could name anyone. -->
    {#if isMember && (mine.reply === 'no' || night.replies?.waiting.length)}
      <button class="button" onclick={() => (naming = true)}>
        {hasSub ? 'Name a different sub' : 'I have my own sub'}
      </button>
    {/if}
    <p class={['centred', { error }]} role="status">
      <b>{saving ? 'Saving…' : error || mine.status}</b>
      {#if hasSub}<br />If you come after all, let her know.{/if}
    </p>
    {#if mine.can_accept}
      <ReplyButtons reply={mine.reply} onreply={(reply) => answer(me, reply)} />
    {:else if mine.reply === 'no'}
      <button class="button" onclick={() => answer(me, null)}>I could make it after all</button>
    {:else}
      <button class="button" onclick={() => answer(me, 'no')}>I can’t make this one</button>
    {/if}
  </div>
  {#if naming}<NameSub {club} {night} person={me} onclose={() => (naming = false)} />{/if}
{/if}
