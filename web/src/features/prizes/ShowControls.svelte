<!-- @component All that a host needs while the prizes are announced: back, pause and next. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Show } from '../../lib/protocol';

  interface Props {
    connection: Connection;
    show: Show;
    paused: boolean;
    big?: boolean;
  }

  const { connection, show, paused, big = false }: Props = $props();
  const { step, steps, next_at } = $derived(show);

  /** The latest `next_at` that has passed. */
  let passed = $state(0);
  const held = $derived(passed < next_at);
  $effect(() => {
    const at = next_at;
    const timer = setTimeout(() => (passed = at), at - connection.now());
    return () => clearTimeout(timer);
  });

  const onward = $derived.by(() => {
    if (step === steps) return 'Show the standings';
    return step ? 'Next prize' : 'Start the prizes';
  });
</script>

<button
  class="button"
  aria-disabled={step === 0}
  data-about={step}
  onclick={() => step > 0 && connection.act({ type: 'previous_prize', step })}
>
  <Icon name="back" />Back
</button>
<button
  class={['button', { gold: paused }]}
  onclick={() => connection.act({ type: 'pause', on: !paused })}
>
  {#if paused}Resume{:else}<Icon name="pause" />Pause{/if}
</button>
<button
  class={['button primary', { big }]}
  aria-disabled={held}
  data-about={step}
  onclick={() => held || connection.act({ type: 'next_prize', step })}
>
  {onward}
</button>
