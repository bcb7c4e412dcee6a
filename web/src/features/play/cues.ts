import type { ScoreKind, View } from '../../lib/protocol';
import { isOwnGame } from '../../lib/own-game';
import { buzz, play, type Sound } from '../../lib/sound';
import { toast } from '../../lib/toast.svelte';
import { isolated, tableName } from '../../lib/words';
import { sameRound } from './playback.svelte';
import { lastRoll, mayRoll, wonRound } from './narration';

const SCORE_SOUNDS: Record<ScoreKind, Sound | null> = {
  miss: null,
  one: 'score',
  two: 'double',
  triple: 'triple',
  wipeout: 'lose',
  bunco: 'bunco',
};

/** Sounds, buzzes and announces whatever has just changed on screen. */
export function cue(before: View, after: View): void {
  const { room, table, me, party } = after;
  const roomSound = (sound: Sound): void => {
    if (!party.settings.quiet_phones) play(sound);
  };
  const began = !sameRound(before.table, table);
  const roll = !began && table?.turn !== before.table?.turn ? lastRoll(table) : undefined;
  const stage = began || before.table?.stage.type === 'won' ? undefined : table?.stage;
  const isWonHere = (side: number): boolean | undefined =>
    party.kind === 'together'
      ? table?.seats.some((it) => it.side === side && it.kind === 'person')
      : wonRound(after);
  const won = stage?.type === 'won' ? isWonHere(stage.side) : undefined;

  if (roll?.score === 'bunco') {
    (roll.seat === me.seat ? play : roomSound)('bunco');
  } else if (won !== undefined) {
    play(won ? 'win' : 'lose');
  } else if (roll) {
    const sound = SCORE_SOUNDS[roll.score];
    if (sound) play(sound);
  }

  // Alone at one table, the tune for a win or a loss is ending enough.
  const rang = room.bell && !before.room.bell && (!isOwnGame(party) || room.tables > 1);
  if (began || rang) roomSound('bell');

  const news = room.bunco;
  if (news && news.count > (before.room.bunco?.count ?? 0) && news.table !== table?.table) {
    toast(`Bunco for ${isolated(news.name)}! (${tableName(news.table)})`);
    roomSound('bunco');
  }

  const isHandedOver = !mayRoll(before) || before.table?.roller !== table?.roller;
  if (mayRoll(after) && (began || isHandedOver) && !me.auto_roll) {
    if (!began) play('turn');
    buzz(isOwnGame(party) ? 20 : [120, 60, 120]);
  }
}
