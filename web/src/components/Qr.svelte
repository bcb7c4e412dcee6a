<!-- @component A QR code for `text`, as wide as its parent or `--qr`. -->
<script lang="ts">
  import { backend } from '../lib/backend';
  import type { QrCode } from '../lib/protocol';
  import { keepTrying } from '../lib/retry';

  const { text }: { text: string } = $props();
  let code = $state.raw<QrCode | null>(null);
  /** A parent may hand over the same text again with every view. */
  const body = $derived(text);

  $effect(() => {
    code = null;
    const asked = body;
    return keepTrying(
      () => backend.qrCode(asked),
      (answer) => (code = answer),
    );
  });
</script>

<svg viewBox="0 0 {code?.size ?? 1} {code?.size ?? 1}" role="img" aria-label="QR code for {text}">
  {#if code}<path d={code.path} />{/if}
</svg>

<style>
  /* Cameras need dark on light, whatever the theme. */
  svg {
    display: block;
    flex: none;
    width: var(--qr, 100%);
    max-width: 100%;
    border-radius: 5%;
    fill: var(--plum);
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
