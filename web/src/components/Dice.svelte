<!--
@component
Three dice, each `--die` wide. They tumble while `rolling`, and come to rest on `faces`.
-->
<script lang="ts">
  import Die from './Die.svelte';

  interface Props {
    faces: readonly number[];
    /** Which dice light up. */
    hits?: readonly boolean[];
    rolling?: boolean;
  }

  const { faces, hits = [], rolling = false }: Props = $props();

  /** A cube's faces from the front round to the left, opposite ones adding up to seven. */
  function cube(front: number): number[] {
    const [top = 0, right = 0] = [1, 2, 3].filter((n) => n !== front && n !== 7 - front);
    return [front, 7 - front, top, 7 - top, right, 7 - right];
  }

  /** Degrees askew, so that each throw lies a little differently. */
  function skew(place: number): number {
    return (faces.reduce((sum, face) => sum * 7 + face * (place + 2), place * 5) % 15) - 7;
  }
</script>

<div
  class={['dice', { rolling }]}
  role="img"
  aria-label={rolling ? 'Dice rolling' : `Dice showing ${faces.join(', ')}`}
>
  {#each faces as face, place (place)}
    {const hit = $derived(!rolling && hits[place])}
    <div class={['spot', { hit }]} style:--place={place} style:--skew="{skew(place)}deg">
      <div class="cube">
        {#each cube(face) as side, i (i)}
          <span><Die face={side} {hit} /></span>
        {/each}
        <i></i><i></i><i></i>
      </div>
    </div>
  {/each}
</div>

<style>
  .dice {
    --die-face: var(--dice);
    --die-pips: var(--pips);
    display: flex;
    justify-content: center;
    gap: calc(var(--die) * 0.22);
    padding: calc(var(--die) * 0.12) 0;
  }

  .spot {
    position: relative;
    flex: none;
    width: var(--die);
    height: var(--die);
    transform: rotate(var(--skew));
    transition: transform 0.2s;
  }

  /* The shadow, or the glow of a die that scored. */
  .spot::before,
  .cube,
  span,
  i {
    content: '';
    position: absolute;
    inset: 0;
    display: flex;
    border-radius: 22%;
  }

  .spot::before {
    box-shadow: 0 6px 10px #0006;
    transition: box-shadow 0.2s;
  }

  .hit {
    transform: rotate(var(--skew)) scale(1.03);
  }

  .hit::before {
    box-shadow:
      0 0 0 3px #fff,
      0 0 24px 6px #f4b942b0;
  }

  .rolling .spot::before {
    inset: 30%;
    background: #0003;
    box-shadow: 0 16px 16px 14px #0003;
  }

  .cube {
    transform-style: preserve-3d;
    animation: settle 0.2s ease-out;
  }

  .rolling .cube {
    animation: tumble calc(0.5s + var(--place) * 0.07s) linear infinite;
  }

  .rolling .spot:nth-child(2) .cube {
    animation-direction: reverse;
  }

  span {
    transform: var(--turn, rotate(0)) translateZ(calc(var(--die) / 2));
    -webkit-backface-visibility: hidden;
    backface-visibility: hidden;
  }

  /* Three planes through the middle fill the gaps between the rounded faces. */
  i {
    inset: 1px;
    background: #d9cdb8;
    transform: var(--turn, none);
  }

  span:nth-of-type(2) {
    --turn: rotateY(180deg);
  }

  :is(span:nth-of-type(3), i:nth-of-type(2)) {
    --turn: rotateX(90deg);
  }

  span:nth-of-type(4) {
    --turn: rotateX(-90deg);
  }

  :is(span:nth-of-type(5), i:nth-of-type(3)) {
    --turn: rotateY(90deg);
  }

  span:nth-of-type(6) {
    --turn: rotateY(-90deg);
  }

  @keyframes tumble {
    from {
      transform: translateY(0) scale3d(0.85, 0.85, 0.85) rotateX(0) rotateY(0);
    }
    50% {
      transform: translateY(-16%) scale3d(0.8, 0.8, 0.8) rotateX(200deg) rotateY(150deg);
    }
    to {
      transform: translateY(0) scale3d(0.85, 0.85, 0.85) rotateX(360deg) rotateY(360deg);
    }
  }

  @keyframes settle {
    from {
      transform: translateY(-8%) rotateX(-38deg) rotateY(-24deg);
    }
    60% {
      transform: translateY(1%) rotateX(7deg) rotateY(4deg);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .rolling {
      opacity: 0.45;
    }
  }
</style>
