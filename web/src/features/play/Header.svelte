<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from '../../components/Die.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import { isOwnGame } from '../../lib/own-game';
  import type { View } from '../../lib/protocol';
  import { settings } from '../../lib/settings.svelte';
  import { roundName } from '../../lib/words';
  import Menu from './Menu.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** Show the round to come, not the one just played. */
    ahead: boolean;
    menu?: Snippet;
  }

  const { connection, view, ahead, menu }: Props = $props();
  const { room } = $derived(view);
  const next = $derived(ahead && room.next?.type === 'round' ? room.next : null);
  const target = $derived(next ? next.target : room.target);
  const round = $derived(room.round + (next ? 1 : 0));
  let open = $state(false);

  const pause = $derived(
    isOwnGame(view.party) && !room.paused
      ? () => void connection.act({ type: 'pause', on: true })
      : undefined,
  );
  /** The standard game waits for her at every turn, so there the menu's Pause is enough. */
  const showsPause = $derived(view.party.kind === 'solo' && !view.party.standard);

  /** A click leaves the focus where it was, so that Space still rolls afterward. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
</script>

<header>
  {#key round}<span class="target"><Die face={target} size="50px" hit /></span>{/key}
  <div class="grow">
    <h1>{target ? `${next ? 'Next:' : 'Roll for'} ${target}s` : 'Wild!'}</h1>
    <p class="muted">{roundName(room, round)}</p>
  </div>
  {#if showsPause}
    <button class="button icon" aria-label="Pause" {onmousedown} disabled={!pause} onclick={pause}>
      <Icon name="pause" size="24px" />
    </button>
  {:else}
    <button
      class="button icon"
      aria-label="Mute"
      {onmousedown}
      aria-pressed={!settings.sound}
      onclick={() => (settings.sound = !settings.sound)}
    >
      <Icon name={settings.sound ? 'sound' : 'muted'} size="24px" />
    </button>
  {/if}
  <button class="button" aria-haspopup="dialog" {onmousedown} onclick={() => (open = true)}>
    Menu
  </button>
</header>

{#if open}<Menu {connection} {view} {pause} more={menu} onclose={() => (open = false)} />{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 6px;
  }

  .target {
    margin-right: 4px;
    animation: arrive 0.6s cubic-bezier(0.3, 1.4, 0.5, 1);
  }

  .grow {
    flex-basis: 6.2rem;
  }

  h1 {
    font-size: min(1.4rem, 11vw);
  }

  p {
    line-height: 1.15;
  }

  .button {
    padding: 0 12px;
  }

  .icon {
    padding: 0;
  }

  /* The menu has the same. */
  @media (max-width: 22.4em), (min-width: 35em) and (max-width: 44em) {
    .icon {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      transform: rotate(-200deg) scale(0.3);
    }
  }
</style>
