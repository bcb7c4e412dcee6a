<!-- @component Text that is set smaller, down to `--smallest`, to keep its longest word on one line. -->
<script lang="ts">
  const { text }: { text: string } = $props();

  let room = $state(0);
  let needed = $state(0);
  /** Each letter's width may be rounded, so some room is left spare. */
  const scale = $derived(needed > room - 2 && room ? (0.94 * room) / needed : 1);
</script>

<span class="gauge" aria-hidden="true" bind:clientWidth={room}>
  <span data-text={text} bind:offsetWidth={needed}></span>
</span>
<span class="text" style:font-size="max(var(--smallest, 1rem), {scale}em)">{text}</span>

<style>
  span {
    display: block;
  }

  .gauge {
    height: 0;
    overflow: hidden;
  }

  .gauge span {
    width: min-content;
    overflow-wrap: normal;
  }

  .gauge span::before {
    content: attr(data-text);
  }
</style>
