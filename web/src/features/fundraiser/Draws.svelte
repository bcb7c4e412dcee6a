<!-- @component Door prizes and the 50/50, at any time. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Field from '../../components/Field.svelte';
  import type { Action, DrawFrom } from '../../lib/protocol';
  import { money } from '../../lib/words';
  import Draw from '../room/Draw.svelte';
  import AddEntry from './AddEntry.svelte';
  import type { ToolProps } from './tool';

  const { connection, view }: ToolProps = $props();
  const onShow = $derived(view.room.draw);
  const draws = $derived(view.desk?.draws ?? []);
  /** The list can trail the draw that is being shown. */
  let drawn = $state(0);
  $effect(() => void (drawn = Math.max(drawn, draws.length, (onShow?.draw ?? -1) + 1)));

  let fifty_fifty = $state(false);
  let title = $state('');
  let byTicket = $derived(fifty_fifty);
  /** The same roll of tickets is used all night. */
  const lastRun = $derived(
    draws
      .flatMap(({ from, jackpot }) =>
        from.type === 'tickets' && (jackpot !== null) === fifty_fifty ? [from] : [],
      )
      .pop(),
  );
  const [lastFirst, lastLast] = $derived([lastRun?.first ?? '', lastRun?.last ?? '']);
  let first = $derived(lastFirst);
  let last = $derived(lastLast);
  let adding = $state(false);
  let error = $state('');

  async function act(action: Action): Promise<void> {
    const problem = await connection.send(action);
    error = problem && problem.code !== 'too_late' ? problem.message : '';
  }

  function draw(): void {
    const from: DrawFrom = byTicket
      ? { type: 'tickets', first: first.trim(), last: last.trim() }
      : { type: 'names' };
    void act({ type: 'draw', drawn, title: fifty_fifty ? '' : title, from, fifty_fifty });
  }
</script>

{#if onShow}
  {#key onShow.draw}<Draw {connection} draw={onShow} />{/key}
  <button class="button primary" onclick={() => act({ type: 'show_draw', draw: null })}>
    Done: take it off the screen
  </button>
  {#if !onShow.passed}
    <button
      class="button"
      data-about={onShow.draw}
      onclick={() => act({ type: 'draw_again', draw: onShow.draw })}
    >
      Not here, draw again
    </button>
  {/if}
{:else}
  <Choice
    label="What for"
    options={[
      { value: false, label: 'A door prize' },
      { value: true, label: 'The 50/50' },
    ]}
    bind:value={fifty_fifty}
  />
  {#if fifty_fifty}
    <p class="card row fill">
      <b>The winner gets {money(view.pulse.jackpot ?? 0, view.party.rules.currency)}</b>
      <button class="button" onclick={() => (adding = true)}>Add sales</button>
    </p>
  {:else}
    <Field label="The prize" hint="Such as Spa basket" bind:value={title} />
  {/if}
  <Choice
    label="Draw"
    options={[
      { value: false, label: 'A name' },
      { value: true, label: 'A ticket number' },
    ]}
    bind:value={byTicket}
  />
  {#if byTicket}
    <Field label="First ticket sold" inputmode="numeric" bind:value={first} />
    <Field label="Last ticket sold" inputmode="numeric" bind:value={last} />
  {:else}
    <p class="muted">Only guests who are checked in can be drawn. That’s {view.pulse.here} now.</p>
  {/if}
  <button class="button primary big" onclick={draw}>Draw now</button>
{/if}
{#if error}<p class="error" role="alert">{error}</p>{/if}
{#if draws.length && !onShow}
  <h3>Drawn so far</h3>
  <ul class="plain-list" aria-label="Drawn so far">
    {#each [...draws].reverse() as { draw, title, winner, passed } (draw)}
      <li class="row">
        <span class="grow">{title}: <b><bdi>{winner}</bdi></b>{passed ? ', not here' : ''}</span>
        <button
          class="button quiet"
          aria-label="Show: {winner}"
          onclick={() => act({ type: 'show_draw', draw })}
        >
          Show
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if adding}<AddEntry {connection} kind="fifty_fifty" onclose={() => (adding = false)} />{/if}
