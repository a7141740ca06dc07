// Private questions about which game to play.

import { isRanked } from '../../play/ranking.ts';
import type { Game } from '../../play/records.ts';
import type { StartRequest } from '../../play/start.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { button, menuRow, note, OPTIONS_IN_A_MENU, type Post } from '../transport/post.ts';
import { verdictLine } from './board-text.ts';
import { dotted, lines, plural, sentences, titleOf } from './words.ts';

export const streakWarning = (game: Game): string | false => isRanked(game) && 'That ends your win streak.';

export const replaceQuestion = (game: Game, request: StartRequest): Post =>
  note(
    sentences(
      `You have a game open here: ${titleOf(game)}, ${plural(game.history.cursor, 'move')} in. A new deal gives it up.`,
      streakWarning(game),
    ),
    button(
      'Give up and deal',
      buttonId('replace', { id: game.id, revision: game.revision, ...request }),
      'danger',
    ),
    button('Keep playing', buttonId('resume', game), 'main'),
  );

export const replacedNote = (game: Game): Post =>
  note(lines(`You gave up ${titleOf(game)}.`, verdictLine(game)), button('Review', buttonId('review', game)));

export function resumeQuestion(games: readonly Game[]): Post {
  const options = games.slice(0, OPTIONS_IN_A_MENU).map((game) => ({
    label: titleOf(game),
    description: dotted(
      game.origin === 'challenge' && 'Challenge',
      game.private ? 'Private' : 'Public',
      plural(game.history.cursor, 'move'),
    ),
    value: game.id,
  }));
  return {
    content: `You have ${games.length} games open here.`,
    rows: [menuRow('Pick one to resume', menuId('resume', {}), options)],
    private: true,
  };
}
