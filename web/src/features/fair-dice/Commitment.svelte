<!-- @component The seal on the night's dice, to note down before play. Nothing, for real dice. -->
<script lang="ts">
  const { commitment }: { commitment: string | null } = $props();
</script>

{#if commitment}
  <details>
    <summary>Are the dice fair?</summary>
    <p>
      They come from a secret number, sealed before play and opened at the end, when you can check
      every roll. This is its seal. Your browser remembers it for you.
    </p>
    <code>{commitment}</code>
  </details>
{/if}

<style>
  code {
    display: block;
    margin-top: 8px;
    word-break: break-all;
  }
</style>
