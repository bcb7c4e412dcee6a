import type { IconName } from '../../components/Icon.svelte';
import type { View } from '../../lib/protocol';
import { count, roundName } from '../../lib/words';
import { progress } from '../prizes/ceremony';
import { firstPlace } from '../prizes/wording';
import { fewNames } from '../../lib/places';

const HEADLINE_LETTERS = 32;

interface Headline {
  title: string;
  detail: string;
  /** An icon, or a die's face: null is a wild number not yet picked. */
  emblem: IconName | number | null;
  /** What the room's timer counts down to, if it has one. */
  clock?: string;
}

function between({ room, pulse, party }: View): Headline {
  const { next } = room;
  if (room.final) {
    const { champion, target, goal } = room.final;
    return champion
      ? {
          title: champion.name,
          detail: 'Tonight’s champion!',
          emblem: 'trophy',
          clock: 'Prizes in',
        }
      : {
          title: `The final: roll for ${target}s`,
          detail: `No partners, to ${goal}`,
          emblem: target,
        };
  }
  const ready = party.kind === 'online' && `${pulse.ready} of ${pulse.here} are ready`;
  if (next?.type === 'prizes') {
    return {
      title: 'That was the last round',
      detail: ready || 'Prizes are next',
      emblem: 'trophy',
      clock: 'Prizes in',
    };
  }
  if (next?.type !== 'round') {
    return { title: 'Waiting for players', detail: 'It takes two to play', emblem: 6 };
  }
  const note = room.reseated ? 'Some seats have changed' : ready;
  const order = room.played ? 'Next' : 'First';
  return {
    title: next.target ? `${order} we roll for ${next.target}s` : `${order} is a wild round`,
    detail: `${roundName(room, room.played)}${note ? ` · ${note}` : ''}`,
    emblem: next.target,
    clock: 'Starts in',
  };
}

function phaseHeadline(view: View, lingering: boolean): Headline {
  const { room, pulse, results } = view;
  const detail = room.practice ? 'Practice: it does not count' : roundName(room, room.round);
  if (room.tie) return { title: 'It’s a tie!', detail: room.tie.title, emblem: 'trophy' };
  if (lingering) return { title: 'Round over!', detail, emblem: 'bell' };
  if (results?.final_winner && room.phase === 'finished') {
    return { title: results.final_winner.name, detail: 'Tonight’s champion!', emblem: 'trophy' };
  }
  if (results && room.phase === 'finished') {
    return {
      title: fewNames(results.champions, HEADLINE_LETTERS),
      detail: firstPlace(results).title,
      emblem: 'trophy',
    };
  }
  if (results) return { title: 'Prize time!', detail: progress(results), emblem: 'trophy' };
  switch (room.phase) {
    case 'picking':
      return {
        title: 'Wild round!',
        detail: 'The head table picks the number',
        emblem: null,
        clock: 'Time to pick',
      };
    case 'playing':
      return {
        title: `Roll for ${room.target}s`,
        detail:
          room.bell && view.party.kind === 'online'
            ? 'The bell has rung. Tables are finishing.'
            : `${detail}${room.resumed ? ' · Back in play' : ''}`,
        emblem: room.target,
        clock: 'Bell in',
      };
    case 'between':
      return between(view);
    default:
      return {
        title: 'It’s Bunco night!',
        detail: `${count(pulse.here, 'guest is', 'guests are')} here`,
        emblem: 6,
      };
  }
}

export function headline(view: View, lingering: boolean): Headline {
  const { paused, deserted, paused_left, deadline, phase } = view.room;
  const usual = phaseHeadline(view, lingering);
  // A host who pauses the prizes is taking her time over them, and not a break.
  if (!paused || view.results) return deadline ? usual : { ...usual, clock: undefined };
  return {
    title: deserted ? 'Waiting for the players' : 'Time for a break',
    detail: `Paused · ${usual.title}`,
    emblem: 'pause',
    clock: paused_left && phase === 'playing' ? 'Time left' : undefined,
  };
}
