<!-- @component What the room is rolling for, or waiting for, and any timer. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import Icon from '../../components/Icon.svelte';
  import { landHere } from '../../lib/announce';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import Clock from '../../components/Clock.svelte';
  import { headline } from './headline';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { title, detail, emblem, clock } = $derived(headline(view, false));
</script>

<header class="row">
  {#if typeof emblem === 'string'}
    <Icon name={emblem} size="50px" gold={emblem !== 'pause'} />
  {:else}
    <Die face={emblem} size="50px" hit />
  {/if}
  <div class="grow" aria-live="polite">
    <h1 {@attach landHere}>{title}</h1>
    <p class="muted">{detail}</p>
  </div>
  {#if clock}
    <p class="display">
      <span class="unseen">{clock}</span>
      <Clock {connection} room={view.room} />
    </p>
  {/if}
</header>

<style>
  .grow {
    flex-basis: 7rem;
  }

  h1 {
    font-size: min(1.4rem, 11vw);
  }

  .display {
    font-size: 1.8rem;
    font-variant-numeric: tabular-nums;
  }
</style>
