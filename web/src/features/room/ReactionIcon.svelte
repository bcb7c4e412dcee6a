<!-- @component A cheer or a groan, drawn so that it looks the same on every phone. -->
<script lang="ts" module>
  import type { Reaction } from '../../lib/protocol';

  export const REACTIONS: Record<Reaction, string> = {
    cheer: 'Hooray',
    clap: 'Bravo',
    laugh: 'Ha ha',
    groan: 'Oh no',
  };
</script>

<script lang="ts">
  const { reaction }: { reaction: Reaction } = $props();
  const HAND =
    'M15 31V15a2.4 2.4 0 0 1 4.8 0v-3a2.4 2.4 0 0 1 4.8 0v1a2.4 2.4 0 0 1 4.8 0v4a2.3 2.3 0 0 1 4.6 0v16c0 13-15 13-19 6l-6-10c-1.5-3.5 2.5-5 4.2-2z';
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  {#if reaction === 'cheer'}
    <path class="pink" d="M5 43l9-26 17 17z" />
    <path d="M11 26l11 11M8 35l5 5" />
    <path class="spark" d="M22 17q6-5 2-12M31 26q6-5 12-1M28 20l7-7" />
    <path class="dots" d="M41 7h0M42 17h0M13 8h0M39 36h0M32 5h0" />
  {:else if reaction === 'clap'}
    <path class="pink" d={HAND} transform="rotate(14 24 40) translate(4)" />
    <path class="gold" d={HAND} transform="rotate(-16 24 40) translate(0 1)" />
    <path class="spark" d="M24 2v4M33 3l-2 4M4 12l3 3" />
  {:else if reaction === 'laugh'}
    <circle class="gold" cx="24" cy="24" r="20" />
    <path d="M13 20q4-6 8 0M27 20q4-6 8 0" />
    <path class="white" d="M13 26h22c-1 15-21 15-22 0z" />
  {:else}
    <circle class="mint" cx="24" cy="24" r="20" />
    <path d="M13 16l7 4-7 3M35 16l-7 4 7 3" />
    <path class="white" d="M16 36c1-11 15-11 16 0q-8-3-16 0z" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.9em;
    height: 1.9em;
    fill: none;
    stroke: var(--plum);
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .gold {
    fill: var(--gold);
  }

  .pink {
    fill: var(--pink);
  }

  .mint {
    fill: var(--mint);
  }

  .white {
    fill: #fff;
  }

  .spark {
    stroke: #22a08f;
    stroke-width: 3;
  }

  .dots {
    stroke: #e59f1c;
    stroke-width: 5;
  }
</style>
