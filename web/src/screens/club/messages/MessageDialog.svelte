<script lang="ts">
  import { untrack } from 'svelte';
  import Awaited from '../../../components/Awaited.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import type { Message, Topic } from '../../../lib/club-protocol';
  import { linkWarning } from '../../../lib/reach';
  import type { Club } from '../club.svelte';
  import Send from './Send.svelte';

  interface Props {
    club: Club;
    topic: Topic;
    /** In place of `onclose`, once she has taken the message to another app. */
    ondone?: () => void;
    onclose: () => void;
  }

  const { club, topic, ondone, onclose }: Props = $props();

  const TITLES: Record<Topic['about'], string> = {
    invitation: 'The invitation',
    link: 'Her own link',
    nudge: 'A nudge',
    ask: 'Ask for a sub',
    seat: 'Tell her she has a seat',
    change: 'Tell everyone',
    vote: 'Ask for votes',
    results: 'The results',
  };

  /** Asked once, so that the words never change under her thumb. */
  const ask = (): Promise<Message> =>
    untrack(() => {
      const own = topic.about === 'link' && club.server && `${club.server.url}/club/${club.id}`;
      return club.ask({ type: 'message', topic, page: own || (club.address ?? null) });
    });

  function onsent(): void {
    if (topic.about === 'invitation')
      void club.act({ type: 'sent_invitation', night: topic.night });
    if (topic.about === 'link') void club.act({ type: 'sent_link', person: topic.person });
    if (topic.about === 'seat') {
      void club.act({ type: 'told', night: topic.night, person: topic.person });
    }
    // A link that left the page in its own click would not be followed.
    setTimeout(ondone ?? onclose);
  }
</script>

<Dialog title={TITLES[topic.about]} {onclose}>
  {#if topic.about === 'link' && club.server && linkWarning(club.server)}
    <p><b>{linkWarning(club.server)}</b></p>
  {/if}
  <Awaited {ask}>
    {#snippet children(message)}<Send {club} {message} {onsent} />{/snippet}
  </Awaited>
</Dialog>
