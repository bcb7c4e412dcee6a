<!-- @component A line drawing in the text's color. It is decoration: put words beside it. -->
<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    bell: 'M3 20h18M4 16a8 8 0 0 1 16 0zM12 8V5M10 4.5h4',
    check: 'M5 13l4.5 4.5L19 7',
    close: 'M6 6l12 12M18 6L6 18',
    computer: 'M5 8h14v11H5zM12 8V4M9.5 12v1M14.5 12v1M10 16h4M2 12v3M22 12v3',
    forward: 'M9 5l7 7-7 7',
    ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1M14.5 10v1',
    muted: 'M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
    pause: 'M8 5v14M16 5v14',
    people:
      'M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 15q3.5 1.5 3.5 5',
    sound: 'M4 9v6h3l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q4.5 6 0 12',
    timer: 'M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M10 2h4',
    trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  interface Props {
    name: IconName;
    size?: string;
    /** Filled with gold, for the bell or a trophy. */
    gold?: boolean;
  }

  const { name, size = '1.3em', gold = false }: Props = $props();
</script>

<svg viewBox="0 0 24 24" class={{ gold }} style:width={size} style:height={size} aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.27em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .gold {
    fill: var(--gold);
    stroke: #d4931a;
    stroke-width: 1.6;
  }
</style>
