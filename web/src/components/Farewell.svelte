<!-- @component Why a party will not have this device, and what she can do about it. -->
<script lang="ts">
  import { isOnDevice } from '../lib/backend';
  import type { Connection } from '../lib/connection.svelte';
  import { keysFor, randomToken } from '../lib/keys';
  import type { Farewell } from '../lib/protocol';
  import Notice from './Notice.svelte';

  const { connection, reason }: { connection: Connection; reason: Farewell } = $props();

  const WORDS: Record<Farewell, [title: string, advice: string]> = {
    not_found: [
      'This game does not open here',
      'It may have been deleted, or started in another browser. For a party, ask your host for the link.',
    ],
    deleted: ['This party is over', 'The host has deleted it.'],
    removed: [
      'You have left this party',
      'The host took you off the list. If that was a mistake, ask her to let you back in.',
    ],
    replaced: ['Your seat has moved', 'You are now playing on another device.'],
    too_large: ['That was too much to send', 'It did not count. Everything else is safe.'],
    full: ['This party is full', 'Please try again in a little while.'],
  };

  // The server does not say whether it ever knew the party, but this device's keys do.
  const [title, advice] = $derived.by(() => {
    const { code, hostToken } = connection.keys;
    if (reason === 'not_found' && isOnDevice(connection.party)) {
      return [WORDS[reason][0], 'It may have been deleted, or started in another browser.'];
    }
    if (reason !== 'not_found' || !(code ?? hostToken)) return WORDS[reason];
    return code
      ? ['This party is over', 'It has been deleted, or its code has expired.']
      : ['This link opens no party', 'The party has been deleted, or part of the link is missing.'];
  });

  /** A replaced token is revoked for good, so asking for the seat back takes a new one. */
  function startOver(): void {
    keysFor(connection.party, { token: randomToken() });
    location.reload();
  }
</script>

<Notice {title}>
  <p>{advice}</p>
  {#if reason === 'replaced'}
    <button class="button primary" onclick={startOver}>Play on this device instead</button>
  {:else if reason === 'removed' || reason === 'full' || reason === 'too_large'}
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  {/if}
</Notice>
