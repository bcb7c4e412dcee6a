<!-- @component One burst of confetti over the whole screen. It takes no taps. -->
<script lang="ts">
  const COLORS = ['--gold', '--pink', '--mint', '--berry'];
  const pieces = Array.from({ length: 64 }, (_, i) => ({
    color: `var(${COLORS[i % COLORS.length]})`,
    across: `${Math.random() * 110 - 55}vw`,
    up: `${-Math.random() * 42}vh`,
    spin: `${Math.random() * 1600 - 800}deg`,
    time: `${1.6 + Math.random() * 1.2}s`,
  }));
</script>

<div aria-hidden="true">
  {#each pieces as piece, i (i)}
    <i
      style:background={piece.color}
      style:--across={piece.across}
      style:--up={piece.up}
      style:--spin={piece.spin}
      style:animation-duration={piece.time}
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 20;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: 36%;
    left: 50%;
    width: max(9px, 0.8vw);
    height: max(15px, 1.3vw);
    border-radius: 2px;
    opacity: 0;
    animation: burst cubic-bezier(0.1, 0.8, 0.4, 1);
  }

  i:nth-child(3n) {
    height: max(9px, 0.8vw);
    border-radius: 50%;
  }

  @keyframes burst {
    from {
      opacity: 1;
    }
    25% {
      opacity: 1;
      transform: translate(calc(var(--across) * 0.8), var(--up))
        rotate3d(1, 1, 2, calc(var(--spin) * 0.3));
      animation-timing-function: ease-in;
    }
    to {
      opacity: 1;
      transform: translate(var(--across), 70vh) rotate3d(1, 1, 2, var(--spin));
    }
  }
</style>
