<!-- @component What a computer says. -->
<script lang="ts">
  import type { Remark } from './table-talk';

  const { remark }: { remark: Remark } = $props();
</script>

<p><b>{remark.name}:</b> “{remark.text}”</p>

<style>
  p {
    width: fit-content;
    margin: 0 auto;
    padding: 4px 14px;
    border-radius: 1em;
    line-height: 1.15;
    color: var(--plum);
    background: #fff;
    animation: speak 0.25s ease-out;
  }

  @keyframes speak {
    from {
      transform: translateY(-10px) scale(0.7);
    }
  }
</style>
