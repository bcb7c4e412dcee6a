<!-- @component The fuzzy die, pink and furry. Further travelers have other colors and faces. -->
<script lang="ts">
  const {
    size = '1.4em',
    label,
    look = 0,
  }: { size?: string; label?: string; look?: number } = $props();

  const LOOKS = [
    ['#e8508d', 'M8 8h0M16 8h0M12 12h0M8 16h0M16 16h0'],
    ['#2f8be0', 'M8 8h0M12 12h0M16 16h0'],
    ['#d9690f', 'M12 12h0'],
  ];
  const [color, pips] = $derived(LOOKS[look % LOOKS.length] ?? []);
</script>

<svg
  viewBox="0 0 24 24"
  style:width={size}
  style:height={size}
  role="img"
  aria-label={label}
  aria-hidden={!label}
>
  <g transform="rotate(10 12 12)" stroke-linecap="round">
    <rect x="3" y="3" width="18" height="18" rx="5" fill={color} stroke={color} />
    <path d={pips} stroke="#fff" stroke-width="3.2" />
  </g>
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.35em;
  }

  rect {
    stroke-width: 2.2;
    stroke-dasharray: 0 2.1;
  }
</style>
