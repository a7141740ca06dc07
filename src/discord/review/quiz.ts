// "What would you play?" and its answer, for a review's key moments and for the day's post.

import { cardLabel } from '../../engine/cards.ts';
import type { Move } from '../../engine/rules.ts';
import type { Answer, Link, Preferences, Quiz, Reason, WeighedMove } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Words } from '../../words/index.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, buttonRows, type Post } from '../message/post.ts';
import { linkText, lockText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';

export interface QuizOptions {
  readonly heading: string;
  readonly preferences: Preferences;
  /** The id of the button that answers with a move. */
  readonly moveId: (move: Move) => string;
  /** A row of their own, before the last. */
  readonly extras?: readonly (Button | false | undefined)[];
  /** The last row. */
  readonly buttons: readonly (Button | false | undefined)[];
}

const pickOf = (words: Words, move: Move): { pick: string } => ({
  pick: move === 'deal' ? words.review.quiz.reserve : cardText(move.card),
});

function ratingOf({ loses, isRisky }: WeighedMove): keyof Words['review']['quiz']['verdicts'] {
  if (loses) return isRisky ? 'mistake' : 'bad-luck';
  return isRisky ? 'lucky' : 'fine';
}

function verdictText(words: Words, { picked, moves }: Answer): string {
  const said = words.review.quiz;
  const lostWith = moves.find(({ wasPlayed, loses }) => wasPlayed && loses && !picked.wasPlayed);
  const chances = moves.flatMap(({ move, chance, wasPlayed }) =>
    chance === undefined ? [] : said.chance({ ...pickOf(words, move), chance, wasPlayed }),
  );
  return lines(
    said.verdicts[ratingOf(picked)](pickOf(words, picked.move)),
    lostWith && said.lostWith(pickOf(words, lostWith.move)),
    smallPrint(chances.length > 0 && said.chances({ chances })),
  );
}

function stepText(words: Words, link: Link): string {
  const text = linkText(words, link);
  return link.holds === undefined ? text : words.reasons.holding({ column: link.holds + 1, link: text });
}

function reasonText(
  words: Words,
  move: Move,
  { example, lock, links, step, lastStep, picture }: Reason,
  { textBoard }: Preferences,
): string {
  const said = words.review.quiz;
  const why = move === 'deal' ? said.whyDeal : said.why(pickOf(words, move));
  const picks = example.map((each) => (each === 'deal' ? said.theReserve : cardText(each.card)));
  return lines(
    sentences(
      why,
      step > 0 ? said.links({ step, of: lastStep }) : picks.length > 0 && said.later({ picks }),
      links.length === 0 && lockText(words, lock.kind === 'chain' ? { ...lock, kind: 'circle' } : lock),
    ),
    // In bold, or Discord would take the lines for a list of its own and renumber them.
    ...links.map((link) => `**${link.number}.** ${stepText(words, link)}`),
    step > 0 && step === lastStep && said.noneFirst,
    smallPrint(!textBoard && picture.revealed.flat().some(Boolean) && said.revealed),
  );
}

export function quizPost(words: Words, { view, moves, answer }: Quiz, options: QuizOptions): Post {
  const { heading, preferences, moveId, extras = [], buttons } = options;
  const trap = answer?.trap;
  const label = (move: Move): string => (move === 'deal' ? words.cards.dealReserve : cardLabel(move.card));
  const picks = answer ? [] : moves.map((move) => button(label(move), moveId(move), 'main'));
  const story = answer
    ? lines(
        !trap?.reason.step && verdictText(words, answer),
        trap && reasonText(words, trap.move, trap.reason, preferences),
      )
    : words.review.quiz.question;
  const focus = answer && ({ kind: 'picked', moves: [answer.picked.move] } as const);
  const scene = trap ? { ...trap.reason.picture, frozen: true } : { view, focus };
  return {
    ...illustrated(lines(heading, story), boardPicture(words, scene, preferences), preferences),
    rows: [...buttonRows(...picks), ...buttonRows(...extras), ...buttonRows(...buttons)],
    private: true,
  };
}
