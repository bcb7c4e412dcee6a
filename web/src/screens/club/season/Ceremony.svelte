<!-- @component The top three, from the third up, one press at a time. -->
<script lang="ts">
  import Confetti from '../../../components/Confetti.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import Icon from '../../../components/Icon.svelte';
  import type { PodiumPlace } from '../../../lib/club-protocol';
  import { play } from '../../../lib/sound';
  import { ordinal } from '../../../lib/words';
  import type { Club } from '../club.svelte';

  interface Props {
    club: Club;
    name: string;
    podium: PodiumPlace[];
    onclose: () => void;
  }

  const { club, name, podium, onclose }: Props = $props();
  let shown = $state(0);
  const now = $derived(podium[podium.length - shown]);
  const next = $derived(podium[podium.length - shown - 1]);

  function reveal(): void {
    play(next?.place === 1 ? 'bunco' : 'triple');
    shown += 1;
  }
</script>

<Dialog title="The {name} season" {onclose}>
  <div class="felt centred" role="status">
    <Icon name="trophy" size={now?.place === 1 ? '6em' : '3em'} gold />
    {#key shown}
      {#if now}
        {const champion = $derived(now.people.length > 1 ? 'Our champions' : 'Our champion')}
        <p>{now.place === 1 ? champion : `In ${ordinal(now.place)} place`}</p>
        <p class="display">{club.names(now.people)}</p>
        <p>{now.score}</p>
      {:else}
        <p class="display">Drumroll, please!</p>
      {/if}
    {/key}
  </div>
  <button class="button primary big" onclick={next ? reveal : onclose}>
    {#if !next}Done{:else if next.place === 1}And the champion is…{:else}{ordinal(next.place)} place{/if}
  </button>
  {#if !next}<Confetti />{/if}
</Dialog>

<style>
  .felt {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: min(55vh, 24rem);
    overflow-wrap: anywhere;
  }

  .display {
    font-size: 2rem;
    color: var(--gold);
    animation: grow 0.5s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  @keyframes grow {
    from {
      transform: scale(0.2);
    }
  }
</style>
