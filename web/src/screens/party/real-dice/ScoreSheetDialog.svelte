<!-- @component One table in any round: its result to enter or correct, and who changed what. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import { backend, problemOf } from '../../../lib/backend';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { Problem, SheetChange, SheetView, View } from '../../../lib/protocol';
  import { roundName, tableName } from '../../../lib/words';
  import { patiently, persist } from '../../../lib/retry';
  import { hostToken } from '../../../features/hosting/parties';
  import Report from '../../../features/real-dice/Report.svelte';
  import { sheetSoFar } from '../../../features/real-dice/wording';
  import { ROOT } from '../../../lib/router.svelte';
  import Changes from './Changes.svelte';
  import { sheetKey, sheetsOf } from './score-sheets';

  interface Props {
    connection: Connection;
    view: View;
    /** Null in a practice round. */
    round: number | null;
    table: number;
    onclose: () => void;
  }

  const { connection, view, round, table, onclose }: Props = $props();
  const { room } = $derived(view);
  const live = $derived(view.desk?.sheets.find((it) => it.round === round && it.table === table));
  const inPlay = $derived(live !== undefined && room.phase === 'playing');

  let fetched = $state.raw<SheetView>();
  let error = $state('');
  let token = $state<string>();
  const sheet = $derived(
    fetched && fetched.revision > (live?.revision ?? -1) ? fetched : (live ?? fetched),
  );

  /** The winners that the form opened with. If they change, it starts afresh from theirs. */
  let openedWith = $state<number | null>();
  let sending = $state(false);
  $effect(() => {
    if (openedWith === undefined) openedWith = sheet?.winner;
  });
  const overtaken = $derived(!sending && openedWith !== undefined && openedWith !== sheet?.winner);

  const closed = new AbortController();
  $effect(() => () => closed.abort());

  async function load(): Promise<void> {
    if (round === null) return;
    try {
      fetched = (await persist(() => sheetsOf(connection, round), closed.signal))[table];
    } catch (problem) {
      error = problemOf(problem).message;
    }
  }

  // Again when the room moves on, and the sheet is no longer sent as it changes.
  const isLive = $derived(live !== undefined);
  $effect(() => {
    void isLive;
    void untrack(load);
  });

  onMount(() => {
    if (!inPlay) return;
    patiently(() => backend.tableSigns(connection.party, hostToken(connection))).then(
      (signs) => (token = signs[table]?.key?.token),
      (problem) => (error = problemOf(problem).message),
    );
  });

  async function send(change: SheetChange): Promise<Problem | null> {
    const seen = sheet?.revision;
    sending = true;
    const problem = await connection.send({ type: 'score', round, table, change, seen });
    if (problem?.code === 'sheet_changed') await load();
    if (problem) sending = false;
    else onclose();
    return problem;
  }

  async function reopen(): Promise<void> {
    error = (await send({ type: 'reopen' }))?.message ?? '';
  }
</script>

<Dialog
  title="{tableName(table)} · {round === null ? 'Practice' : roundName(room, round)}"
  {onclose}
>
  {#if sheet}
    {#if overtaken}
      <p class="error" role="alert">
        This result has just changed on another phone. It now has: {sheetSoFar(sheet)}
      </p>
    {/if}
    {#key sheetKey(sheet)}
      <Report verb="Save" {sheet} needsPoints={view.party.needs_points} onreport={send} />
    {/key}
    {#if live && live.winner !== null && !view.results && !room.tie}
      <button class="button quiet" onclick={reopen}>They are still playing</button>
    {/if}
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  {#if inPlay && token}
    <a class="button" href="{ROOT}/table/{connection.party}#{token}">
      Keep this table’s score here
    </a>
  {/if}
  {#if fetched?.history.length}
    <h3>Who changed what</h3>
    <Changes changes={fetched.history} />
  {/if}
</Dialog>
