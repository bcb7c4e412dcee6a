<!-- @component A ready-written message, and the ways to send it from her own phone. -->
<script lang="ts">
  import type { Message } from '../../../lib/club-protocol';
  import { canShare, copy, share } from '../../../lib/sharing';
  import { toast } from '../../../lib/toast.svelte';
  import { names } from '../../../lib/words';
  import type { Club } from '../club.svelte';
  import { dialable, mailLink, textLink } from './links';

  /** `onsent` means only that she took it to another app. */
  const { club, message, onsent }: { club: Club; message: Message; onsent?: () => void } = $props();

  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);
  let edited = $state<string>();
  let box: HTMLTextAreaElement;
  const body = $derived(edited ?? message.body);
  const people = $derived(
    message.to.map((person) => {
      const { phone, email } = club.view.people[person]?.private?.details ?? {};
      return {
        name: club.name(person),
        phone: dialable(phone),
        email: email?.match(/[^\s,;<]+@[^\s,;>]+/)?.[0],
      };
    }),
  );
  const phones = $derived(people.flatMap(({ phone }) => phone ?? []));
  const emails = $derived(people.flatMap(({ email }) => email ?? []));
  const byMail = $derived(emails.length > phones.length);

  async function copyIt(): Promise<void> {
    const copied = await copy(body, box);
    toast(copied ? 'Copied. Paste it into a message.' : 'It is selected, ready to copy.');
    onsent?.();
  }

  async function shareIt(): Promise<void> {
    const outcome = await share({ text: body });
    if (outcome === 'sent') onsent?.();
    if (outcome === 'failed') await copyIt();
  }
</script>

{#if people.length}<p>To {names(people, 6)}</p>{/if}
<textarea
  class="input"
  rows="7"
  aria-label="The message"
  bind:this={box}
  bind:value={() => body, (text) => (edited = text)}></textarea>
<div class="row fill">
  <a
    class={['button', { primary: !byMail }]}
    href={textLink(phones, body, isApple)}
    onclick={onsent}
  >
    Text
  </a>
  <a
    class={['button', { primary: byMail }]}
    href={mailLink(emails, message.subject, body)}
    onclick={onsent}
  >
    Email
  </a>
  {#if canShare({ text: body })}<button class="button" onclick={shareIt}>Share</button>{/if}
  <button class="button" onclick={copyIt}>Copy</button>
</div>
{#if people.length && !phones.length && !emails.length}
  <p class="muted">You choose who gets it, since there are no numbers or addresses here.</p>
{:else}
  {#each [['phone', 'A text'], ['email', 'An email']] as const as [way, what] (way)}
    {const missed = $derived(people.filter((person) => !person[way]))}
    {#if missed.length && missed.length < people.length}
      <p class="muted">{what} will not reach {names(missed, 6)}.</p>
    {/if}
  {/each}
{/if}
