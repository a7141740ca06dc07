// A win as a picture, which plays the last moves out if the tap has just made several.
import type { BoardView, GameView, Grade, Person, SharedView } from '../../play/index.ts';
import { filmWin } from '../../render/film.ts';
import type { Theme } from '../../render/scene.ts';
import { DEFAULT_THEME } from '../../render/scene.ts';
import type { Fact } from '../../render/win.ts';
import { paintWin, type Win } from '../../render/win.ts';
import type { Words } from '../../words/index.ts';
import { plainName } from '../message/names.ts';
import type { Illustration } from '../message/picture.ts';
import { pictureName, portraitOf } from '../message/portrait.ts';
import { dotted, duration, lines } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

function winPicture(
  words: Words,
  win: Omit<Win, 'winner'>,
  theme: Theme,
  winner?: Person,
  finale?: BoardView['finale'],
): Illustration {
  const facts = win.facts.map(({ label, value }) => `${label}: ${value}`);
  return {
    async file(avatars) {
      const still = paintWin({ ...win, winner: winner && (await portraitOf(words, winner, avatars)) }, theme);
      const film = finale && (await filmWin(finale, still, theme, words.picture.labels));
      return film ? { name: 'win.gif', data: film } : { name: 'win.png', data: await still.encode('png') };
    },
    altText: () =>
      lines(
        words.picture.won,
        dotted(winner && plainName(words, winner.name), win.title, win.note, ...facts),
      ),
    standIn: () => words.picture.won,
    text: () => words.picture.won,
  };
}

const factsOf = (
  { picture, common, format }: Words,
  moveCount: number,
  { difficulty }: Grade,
): [Fact, Fact] => [
  { label: picture.facts.moves, value: format.number(moveCount) },
  { label: picture.facts.difficulty, value: difficulty ? common.grades[difficulty] : '–' },
];

export function ownWinPicture(words: Words, game: GameView): Illustration {
  const { viewer, advantage, isLate, ranking } = game;
  const { facts } = words.picture;
  const [moves, difficulty] = factsOf(words, game.moveCount, game.grade);
  const helped = isLate ? 'late' : advantage;
  const win = {
    title: dotted(words.picture.labels.won, titleText(words, game.title)),
    note:
      ranking === 'practice'
        ? words.board.resume.practice
        : helped
          ? words.results.advantages[helped]
          : undefined,
    ribbon: pictureName(words, viewer),
    facts: [
      { label: facts.time, value: duration(game.activeMs) },
      moves,
      { label: facts.rewinds, value: words.format.number(game.rewinds) },
      difficulty,
    ],
  };
  return winPicture(words, win, viewer.preferences, viewer, game.finale);
}

export function sharedWinPicture(words: Words, board: SharedView): Illustration {
  const win = {
    title: words.sharedBoard.title,
    note: words.common.titles.deal(board),
    ribbon: words.picture.labels.victory,
    facts: factsOf(words, board.moveCount, board.grade),
  };
  return winPicture(words, win, DEFAULT_THEME, undefined, board.finale);
}
