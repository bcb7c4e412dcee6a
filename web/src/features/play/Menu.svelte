<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Icon from '../../components/Icon.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import { isOwnGame } from '../../lib/own-game';
  import type { View } from '../../lib/protocol';
  import { ROOT } from '../../lib/router.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { isDuel } from './narration';
  import ScoreCard from './ScoreCard.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** Given while she can pause a game of her own. */
    pause?: () => void;
    more?: Snippet;
    onclose: () => void;
  }

  const { connection, view, pause, more, onclose }: Props = $props();
  let open = $state<'card' | 'rules' | null>(null);
  const back = (): null => (open = null);
</script>

<Dialog title="Menu" {onclose}>
  {#if pause}
    <button
      class="button gold"
      onclick={() => {
        pause();
        onclose();
      }}
    >
      <Icon name="pause" />Pause
    </button>
  {/if}
  <Switch label="Sound" bind:checked={settings.sound} />
  {#if view.me.guest !== null}
    <Switch
      label="Auto-roll"
      hint="The dice roll by themselves"
      checked={view.me.auto_roll}
      onchange={(on) => connection.act({ type: 'auto_roll', on })}
    />
  {/if}
  {#if isDuel(view.table) || settings.chance}
    <Switch
      label="Chance of winning"
      hint="Shown while two sides race to the goal"
      bind:checked={settings.chance}
    />
  {/if}
  {@render more?.()}
  {#if view.card && view.card.targets.length > 6}
    <button class="button" onclick={() => (open = 'card')}>Whole score card</button>
  {/if}
  <button class="button" onclick={() => (open = 'rules')}>How to play</button>
  {#if isOwnGame(view.party)}<a class="button" href="{ROOT}/">Home page</a>{/if}
</Dialog>

{#if open === 'card' && view.card}
  <Dialog title="Score card" onclose={back}><ScoreCard {view} card={view.card} /></Dialog>
{:else if open === 'rules'}
  {#await import('../rules/HowToPlay.svelte') then { default: HowToPlay }}
    <HowToPlay party={view.party} onclose={back} />
  {/await}
{/if}
