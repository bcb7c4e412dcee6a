<!-- @component The time left until a deadline on the server's clock: "2:05", or "5" if `bare`. -->
<script lang="ts">
  import type { Connection } from '../lib/connection.svelte';

  interface Props {
    connection: Connection;
    until: number;
    bare?: boolean;
  }

  const { connection, until, bare = false }: Props = $props();
  let left = $state(0);

  $effect(() => {
    const update = (): void => {
      left = Math.max(0, Math.ceil((until - connection.now()) / 1000));
    };
    update();
    const timer = setInterval(update, 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" aria-live="off">
  {bare ? left : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`}
</span>
