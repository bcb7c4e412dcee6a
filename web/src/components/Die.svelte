<!-- @component One die, `--die` wide. With no `face` it shows a question mark. -->
<script lang="ts" module>
  const CENTER = 'M50 50h0';
  const TWO = 'M28 72h0M72 28h0';
  const FOUR = `${TWO}M28 28h0M72 72h0`;
  const PIPS = [
    CENTER,
    TWO,
    TWO + CENTER,
    FOUR,
    FOUR + CENTER,
    'M30 26h0M30 50h0M30 74h0M70 26h0M70 50h0M70 74h0',
  ];
  const QUESTION = 'M35 37c0-19 30-19 30 0c0 11-15 10-15 21M50 76h0';
</script>

<script lang="ts">
  interface Props {
    face: number | null;
    /** Lit up in gold, for a die that scored. */
    hit?: boolean;
    /** Any CSS length, in place of `--die`. */
    size?: string;
    /** What a screen reader says. Without it the die is decoration. */
    label?: string;
  }

  const { face, hit = false, size, label }: Props = $props();
  const pips = $derived(PIPS[(face ?? 0) - 1]);
</script>

<svg
  class={{ hit }}
  style:--die={size}
  viewBox="0 0 100 100"
  role="img"
  aria-label={label}
  aria-hidden={!label}
>
  <path d={pips ?? QUESTION} stroke-width={pips ? (face === 1 ? 25 : 18) : 11} />
</svg>

<style>
  svg {
    --size: var(--die, 44px);
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 22%;
    vertical-align: middle;
    fill: none;
    stroke: var(--die-pips, var(--plum));
    stroke-linecap: round;
    background: var(--die-face, linear-gradient(150deg, #fff 30%, #eee5d5));
    box-shadow:
      inset 0 calc(var(--size) * -0.05) 0 #2d18322b,
      0 0 0 1px #2d183226;
    forced-color-adjust: none;
  }

  .hit {
    stroke: var(--plum);
    background: linear-gradient(150deg, #ffe9a8, var(--gold) 80%);
  }
</style>
