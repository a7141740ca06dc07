import type { Share } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { placingText } from '../board/outcome.ts';
import { ownWinPicture } from '../board/win-picture.ts';
import { dailyButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { dotted, lines } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { markOf } from './navigation.ts';

/**
 * Makes the public post of an ended game. It tells how the game went, and gives away nothing about the cards.
 */
export function gameSharePost(words: Words, { game, traps, ratings }: Share): Post {
  const said = words.review.share;
  const { outcome, daily, title, advantage } = game;
  const deal = 'deal' in title && title.deal;
  return {
    content: lines(
      dotted(said.heading, titleText(words, title)),
      [...ratings.map(markOf), game.status === 'won' ? '🏆' : '🏳️'].join(''),
      words.results.theirs({
        name: safeName(words, game.viewer.name),
        result: namedResult(game),
      }),
      dotted(
        // The sentence above names an advantage only for a win, so a game that was given up has it named
        // here.
        game.status !== 'won' && advantage && words.results.advantages[advantage],
        traps?.met && words.review.traps(traps),
        outcome?.placing && placingText(words, outcome.placing),
        outcome && outcome.dailyStreak > 1 && said.streak({ count: outcome.dailyStreak }),
      ),
    ),
    picture: game.status === 'won' ? { ...ownWinPicture(words, game), standIn: () => '' } : undefined,
    rows: buttonRows(
      deal ? button(said.play, buttonId('playDeal', { deal }), 'main') : daily && dailyButton(words),
    ),
    needsAudience: true,
  };
}
