<!-- @component The rolls of one kind counted in the round just played, each with a way to take it off. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { ButtonView } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { capitalized, count, isolated } from '../../../lib/words';
  import { rollName } from '../../../features/real-dice/wording';
  import { recount, type Roller } from './rollers';

  interface Props {
    connection: Connection;
    kind: ButtonView;
    counted: Roller[];
  }

  const { connection, kind, counted }: Props = $props();
  const { one, many } = $derived(rollName(kind));

  async function undo(roller: Roller): Promise<void> {
    if (await recount(connection, roller, -1)) {
      toast(`One ${rollName(roller.kind).one} taken off for ${isolated(roller.name)}.`);
    }
  }
</script>

<ul class="plain-list" aria-label="{capitalized(many)} counted">
  {#each counted as roller (roller.guest)}
    <li class="row">
      <p class="grow"><b><bdi>{roller.name}</bdi>:</b> {count(roller.rolls, one, many)}</p>
      {#if roller.sheet.winner !== null}
        <button
          class="button"
          aria-label="Undo one {one} for {roller.name}"
          onclick={() => undo(roller)}
        >
          Undo
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 2px 2px 2px 16px;
    border-radius: 26px;
    overflow-wrap: anywhere;
    background: var(--highlight);
  }

  li + li {
    margin-top: 4px;
  }

  .grow {
    flex-basis: 6rem;
  }
</style>
