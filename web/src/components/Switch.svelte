<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="check">
  <span class="grow">
    <b id="{id}-label">{label}</b>
    {#if hint}<span id="{id}-hint" class="muted">{hint}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={hint && `${id}-hint`}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  b {
    display: block;
  }

  input {
    flex: none;
    width: 60px;
    height: 36px;
    margin: 0;
    border-radius: 18px;
    appearance: none;
    background: radial-gradient(circle, #fff 13px, #fff0 14px) 0 / 36px no-repeat var(--outline);
    cursor: inherit;
    forced-color-adjust: none;
    transition: background 0.15s;
  }

  input:checked {
    background-color: #15897b;
    background-position: 100%;
  }
</style>
