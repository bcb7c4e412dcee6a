<!-- @component Takes a seat: a new one by name, or the one she had on another device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../components/Field.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import { partyName } from '../../lib/own-name';
  import type { GuestId, Problem, View } from '../../lib/protocol';
  import Waiting from './Waiting.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { me, room, party } = $derived(view);

  let name = $state(untrack(() => me.name) ?? partyName.read());
  let problem = $state<Problem | null>(null);
  let busy = false;
  let picking = $state(false);
  const namesake = $derived(problem?.code === 'name_taken' ? problem.guest : undefined);

  const hint = $derived.by(() => {
    if (!room.seats_to_come) return 'No rounds are left to join, unless the host adds a set.';
    if (room.phase !== 'lobby') return 'The game has started. You get a seat next round.';
    return me.host ? 'If you are playing too' : undefined;
  });

  async function join(another = false): Promise<void> {
    if (busy) return;
    busy = true;
    partyName.write(name);
    problem = await connection.send({ type: 'join', name, another });
    busy = false;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void join();
  }

  function claim(guest: GuestId): void {
    picking = false;
    problem = null;
    void connection.act({ type: 'claim', guest });
  }
</script>

<form class="card stack" onsubmit={submit}>
  {#if me.claim === 'waiting' && me.guest === null}
    <Waiting {connection} {view} />
  {:else if me.name !== null}
    <p>You are sitting out, <bdi>{me.name}</bdi>.</p>
    {#if me.can_join}<button class="button primary">Join in again</button>{/if}
    {#if problem}<p class="error" role="alert">{problem.message}</p>{/if}
  {:else}
    {#if me.claim === 'declined'}
      <p class="error" role="alert">The answer was no, so that seat stays where it is.</p>
    {/if}
    {#if me.can_join}
      <Field
        label="Your name"
        {hint}
        error={namesake === undefined ? problem?.message : undefined}
        autocomplete="given-name"
        autocapitalize="words"
        enterkeyhint="go"
        dir="auto"
        bind:value={name}
        oninput={() => (problem = null)}
      />
      {#if namesake === undefined}
        <button class={['button', me.host ? 'gold' : 'primary big']}>Join</button>
      {:else}
        <p role="alert">
          <b>We already have someone called <bdi>{name}</bdi>. Is that you?</b>
          If not, add an initial above, or we will add a number.
        </p>
        <button type="button" class="button gold" onclick={() => claim(namesake)}>
          Yes, that’s me
        </button>
        <button type="button" class="button" onclick={() => join(true)}>
          No, I’m someone else
        </button>
      {/if}
    {:else}
      <p>{party.locked ? 'The host has locked the door.' : 'No seats are left.'} You can watch.</p>
    {/if}
    {#if namesake === undefined && (!me.host || view.pulse.here > 0)}
      <button type="button" class="button quiet" onclick={() => (picking = true)}>
        I was already playing
      </button>
    {/if}
  {/if}
</form>

{#if picking}
  {#await import('./PickName.svelte') then { default: PickName }}
    <PickName {connection} {view} onpick={claim} onclose={() => (picking = false)} />
  {/await}
{/if}
