<!-- @component A party's rules and guest list as files, where no link can carry them. -->
<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import { backend } from '../../lib/backend';
  import type { View } from '../../lib/protocol';
  import { isUnnamed } from '../real-dice/unnamed';

  const { view }: { view: View } = $props();
  const { rules } = $derived(view.party);
  const names = $derived(
    (view.people?.guests ?? []).filter((it) => !isUnnamed(it)).map((it) => it.name),
  );

  function file(type: string, text: string): string {
    return `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  }
</script>

<p>This party is kept only on this device, so send her files instead of a link.</p>
{#if names.length}
  <a class="button gold" href={file('text/plain', names.join('\n'))} download="guest-list.txt">
    Download the guest list
  </a>
  <p class="muted">She presses <b>Paste or upload a list</b> at her own party.</p>
{/if}
<Awaited ask={() => backend.checkRules(rules)}>
  {#snippet children({ toml })}
    <a class="button gold" href={file('application/toml', toml)} download="house-rules.toml">
      Download the rules
    </a>
    <p class="muted">She presses <b>Change the rules</b>, then <b>Upload rules</b>.</p>
  {/snippet}
</Awaited>
