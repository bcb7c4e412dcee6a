<!-- @component Asks before something that is hard to take back. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    consequence: string;
    yes: string;
    onyes: () => void;
    onclose: () => void;
  }

  const { title, consequence, yes, onyes, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{consequence}</p>
  <button class="button primary" onclick={onyes}>{yes}</button>
  <button class="button" onclick={onclose}>No, go back</button>
</Dialog>
