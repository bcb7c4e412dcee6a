<!-- @component A name with a check mark, as a row of a list. -->
<script lang="ts">
  interface Props {
    name: string;
    note?: string;
    checked: boolean;
    onchange: (box: HTMLInputElement) => void;
  }

  const { name, note, checked, onchange }: Props = $props();
</script>

<label class="check grow">
  <input type="checkbox" {checked} onchange={({ currentTarget }) => onchange(currentTarget)} />
  <span class="grow">
    <b><bdi>{name}</bdi></b>
    {#if note}<br /><span class="muted">{note}</span>{/if}
  </span>
</label>
