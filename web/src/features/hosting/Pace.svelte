<!-- @component How a party is paced. Each change takes effect at once. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Select from '../../components/Select.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Settings, View } from '../../lib/protocol';
  import { count, SPEEDS } from '../../lib/words';

  const { connection, view }: { connection: Connection; view: View } = $props();

  /** Runs ahead of the server, so that a second quick change does not undo the first. */
  let pending = $state.raw<Settings>();
  const settings = $derived(pending ?? view.party.settings);

  async function change(changes: Partial<Settings>): Promise<void> {
    const sent = (pending = { ...settings, ...changes });
    await connection.act({ type: 'set_settings', settings: sent });
    if (pending === sent) pending = undefined;
  }

  function waits(current: number | null, never: string): [number | null, string][] {
    const seconds = [5, 10, 15, 20, 30, 45, 60, 120, 300, 600];
    if (current !== null && !seconds.includes(current)) seconds.unshift(current);
    const words = (n: number): string => (n % 60 ? count(n, 'second') : count(n / 60, 'minute'));
    return [...seconds.map((n): [number, string] => [n, `After ${words(n)}`]), [null, never]];
  }
</script>

<Select
  label="Roll for someone who has wandered off"
  options={waits(settings.wait_seconds, 'Never')}
  value={settings.wait_seconds}
  onchange={(wait_seconds) => change({ wait_seconds })}
/>
<Select
  label="Go on to the next round, ready or not"
  options={waits(settings.countdown_seconds, 'Never')}
  value={settings.countdown_seconds}
  onchange={(countdown_seconds) => change({ countdown_seconds })}
/>
<Choice
  label="Speed of computers and auto-roll"
  options={SPEEDS}
  value={settings.speed}
  onchange={(speed) => change({ speed })}
/>
<Switch
  label="Bell on the big screen only"
  hint="Stops the echo on a video call"
  checked={settings.quiet_phones}
  onchange={(quiet_phones) => change({ quiet_phones })}
/>
