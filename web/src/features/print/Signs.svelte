<!-- @component A sign for each table: its name, where people go next, and perhaps its codes. -->
<script lang="ts" module>
  import type { QrCode, Rules, TableSign } from '../../lib/protocol';
  import { ordinal, tableName, theTable } from '../../lib/words';

  export interface Sign extends TableSign {
    /** How a phone comes to keep this table's score. */
    phone?: { qr: QrCode; address: string; code: string; sameWifi: boolean };
  }
</script>

<script lang="ts">
  import Paper from './Paper.svelte';

  const { rules, signs }: { rules: Rules; signs: Sign[] } = $props();
  const every = $derived(rules.move_every);

  function way(from: number, to: number): string {
    return to === from ? 'Stay here' : `Go to ${theTable(to)}`;
  }
</script>

<Paper pages={signs}>
  {#snippet page({ table, pod, winners_to, losers_to, phone })}
    <section>
      <header>
        <p class="display name">{tableName(table)}</p>
        <p class="pod">
          {[!table && 'Table 1', pod !== null && `Pod ${pod + 1}`].filter(Boolean).join(' · ')}
        </p>
      </header>
      {#if winners_to !== null && losers_to !== null}
        <div>
          <p class="when">After {every > 1 ? `every ${ordinal(every)}` : 'each'} round</p>
          <dl>
            <dt>Winners</dt>
            <dd class="display">{way(table, winners_to)}</dd>
            <dt>Losers</dt>
            <dd class="display">{way(table, losers_to)}</dd>
          </dl>
        </div>
      {:else if rules.movement === 'mix' && signs.length > 1}
        <p class="pod">The host will tell you where to sit next.</p>
      {/if}
      {#if phone}
        <footer>
          <svg viewBox="0 0 {phone.qr.size} {phone.qr.size}"><path d={phone.qr.path} /></svg>
          <div>
            <h2>Keeping score on a phone?</h2>
            <p>{phone.sameWifi ? 'Join the host’s Wi-Fi, then scan' : 'Scan'} this code.</p>
            <p>Or open <b>{phone.address}</b> and type</p>
            <p class="code">{phone.code}</p>
          </div>
        </footer>
      {/if}
    </section>
  {/snippet}
</Paper>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    padding: 0 8mm;
    border: 1.2mm solid #000;
    border-radius: 8mm;
    text-align: center;
  }

  .name {
    font-size: 80pt;
    white-space: nowrap;
  }

  .pod {
    font-size: 28pt;
    font-weight: 700;
  }

  .when {
    padding-bottom: 3mm;
    border-bottom: var(--bold-rule);
    font-size: 18pt;
  }

  dt {
    margin-top: 6mm;
    font-size: 26pt;
  }

  dd {
    font-size: 40pt;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 3mm;
    padding-top: 4mm;
    border-top: var(--bold-rule);
    font-size: 15pt;
    text-align: left;
  }

  footer p {
    margin-top: 2mm;
  }

  svg {
    flex: none;
    width: 62mm;
    shape-rendering: crispEdges;
  }

  .code {
    font-size: 26pt;
    font-weight: 700;
  }
</style>
