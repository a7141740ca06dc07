// What a challenge's own messages share with the end of a duel.

import type { ChallengeView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from './custom-id.ts';
import { safeName } from './names.ts';
import { type Button, button } from './post.ts';
import { dotted } from './text.ts';

export const standingsButton = (words: Words, challenge: { id: string }): Button =>
  button(words.common.standings, buttonId('standings', challenge));

export const rematchButton = (words: Words, { id, rivalry }: ChallengeView): Button | undefined =>
  rivalry &&
  button(words.challenge.buttons.rematch, buttonId('rematch', { id, rival: rivalry.rival.player }), 'main');

export function headToHead(words: Words, { rivalry, challenger }: ChallengeView): string | undefined {
  if (!rivalry?.rival.name || !challenger?.name) return undefined;
  const { wins, losses, ties } = rivalry;
  if (wins + losses + ties === 0) return undefined;
  const [one, other] = [safeName(words, challenger.name), safeName(words, rivalry.rival.name)];
  return dotted(
    words.challenge.headToHead({ one, other, wins, losses }),
    ties > 0 && words.challenge.ties({ count: ties }),
  );
}
