<!-- @component Fetches a file's text from the club, and saves it. -->
<script lang="ts">
  import { problemOf } from '../../lib/backend';
  import { download } from '../../lib/sharing';
  import { toast } from '../../lib/toast.svelte';

  interface Props {
    label: string;
    name: string;
    type: string;
    text: () => Promise<string>;
  }

  const { label, name, type, text }: Props = $props();

  async function save(): Promise<void> {
    try {
      download(new File([await text()], name, { type }));
      toast(`Look for ${name} in your downloads.`);
    } catch (error) {
      toast(problemOf(error).message);
    }
  }
</script>

<button class="button" onclick={save}>{label}</button>
