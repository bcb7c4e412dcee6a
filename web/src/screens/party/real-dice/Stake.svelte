<!-- @component What each person pays, and what the prizes come to for those who are here. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Fold from '../../../components/Fold.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { PurseView, View } from '../../../lib/protocol';
  import { count, money } from '../../../lib/words';
  import ShortAnswer from '../../../features/rules/ShortAnswer.svelte';
  import { backend } from '../../../lib/backend';
  import { advice } from '../../../features/rules/draft.svelte';
  import { rememberStake } from '../../../features/rules/saved';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { rules } = $derived(view.party);
  /** Until people arrive, those on the list stand in for them. */
  const players = $derived(
    view.pulse.here > 1
      ? (view.desk?.stakes?.payers.length ?? view.pulse.here)
      : (view.people?.guests.length ?? 0),
  );
  const sum = (cents: number): string => money(cents, rules.currency);

  let typed = $state<number | string>();
  let error = $state<string>();

  async function setStake(stake: number | string): Promise<void> {
    typed = stake;
    const changed = { ...rules, stake: stake || 0 };
    const problem = await connection.send({ type: 'set_rules', rules: changed });
    error = problem ? advice(problem) : undefined;
    if (problem?.key === 'keep_each') {
      error = `Please use at least the ${sum(Math.round((rules.keep_each ?? 0) * 100))} that is set aside from each person.`;
    }
    if (!problem) rememberStake(changed);
  }
</script>

{#snippet prizes({ total, prizes, kept }: PurseView)}
  {#if total}<p>{count(players, 'player')} make a pot of <b>{sum(total)}</b>.</p>{/if}
  <dl>
    {#each prizes as { title, cents, thing, not_offered }, i (i)}
      <div>
        <dt>{title}</dt>
        <dd>{not_offered ? 'Not with this many' : (thing ?? (cents ? sum(cents) : ''))}</dd>
      </div>
    {/each}
    {#if kept}
      <div>
        <dt>{rules.kept_for ?? 'Set aside'}</dt>
        <dd>{sum(kept)}</dd>
      </div>
    {/if}
  </dl>
{/snippet}

<Fold title="Prizes: {rules.stake ? `${sum(Math.round(rules.stake * 100))} a person` : 'No money'}">
  <ShortAnswer
    label="Each person chips in"
    hint="You collect it, and we do the math"
    input="money"
    value={typed ?? rules.stake}
    {error}
    onchange={setStake}
  />
  {#if players > 1}
    <Awaited ask={() => backend.checkRules(rules, players)}>
      {#snippet children({ purse })}{#if purse}{@render prizes(purse)}{/if}{/snippet}
    </Awaited>
  {/if}
  <p class="muted">For other prizes, or a share for charity, press <b>Change the rules</b>.</p>
</Fold>

<style>
  dl div {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  dl {
    overflow-wrap: anywhere;
  }

  dd {
    font-weight: 700;
    text-align: right;
  }
</style>
