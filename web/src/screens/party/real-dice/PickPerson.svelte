<!-- @component Asks for one of some people. -->
<script lang="ts" generics="T extends { guest: GuestId; name: string }">
  import type { Snippet } from 'svelte';
  import Finder from '../../../components/Finder.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import type { GuestId } from '../../../lib/protocol';

  interface Props {
    title: string;
    people: T[];
    onpick: (person: T) => void;
    onclose: () => void;
    children?: Snippet;
  }

  const { title, people, onpick, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  <Finder {people}>
    {#snippet row(person)}
      <button class="button grow" onclick={() => onpick(person)}><bdi>{person.name}</bdi></button>
    {/snippet}
  </Finder>
</Dialog>
