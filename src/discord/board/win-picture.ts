// A win is shown as a picture. The tap that has just won gets a film of it instead.
import type { BoardView, GameView, Grade, Person, SharedView } from '../../play/index.ts';
import { finishPng, release } from '../../render/canvas.ts';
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
  wonFrom?: BoardView['wonFrom'],
): Illustration {
  const facts = win.facts.map(({ label, value }) => `${label}: ${value}`);
  const stars = win.stars !== undefined && words.common.stars({ count: win.stars });
  const told = (): string => lines(words.picture.won, dotted(win.note, ...facts));
  return {
    async file(avatars, log) {
      const still = paintWin({ ...win, winner: winner && (await portraitOf(words, winner, avatars)) }, theme);
      const film = wonFrom && (await filmWin(wonFrom, still, theme, log));
      if (!film) return { name: 'win.png', data: await finishPng(still) };
      release(still);
      return { name: 'win.gif', data: film };
    },
    altText: () =>
      lines(
        words.picture.won,
        dotted(winner && plainName(words, winner.name), win.title, stars, win.note, ...facts),
      ),
    standIn: told,
    text: told,
  };
}

const difficultyOf = ({ picture, common }: Words, { difficulty }: Grade): Fact => ({
  label: picture.facts.difficulty,
  value: difficulty ? common.grades[difficulty] : '–',
});

export function ownWinPicture(words: Words, game: GameView): Illustration {
  const { viewer, advantage, isLate, ranking } = game;
  const { facts } = words.picture;
  const helps = [advantage, isLate && ('late' as const)].flatMap((help) =>
    help ? words.results.advantages[help] : [],
  );
  const win = {
    title: dotted(words.picture.labels.won, titleText(words, game.title)),
    note: ranking === 'practice' ? words.board.resume.practice : dotted(...helps),
    ribbon: pictureName(words, viewer),
    stars: game.stars,
    facts: [
      { label: facts.time, value: duration(game.activeMs) },
      { label: facts.rewinds, value: words.format.number(game.rewinds) },
      difficultyOf(words, game.grade),
    ],
  };
  return winPicture(words, win, viewer.preferences, viewer, game.wonFrom);
}

export function sharedWinPicture(words: Words, board: SharedView): Illustration {
  const win = {
    title: words.sharedBoard.title,
    note: words.common.titles.deal(board),
    ribbon: words.picture.labels.victory,
    facts: [
      { label: words.picture.facts.moves, value: words.format.number(board.moveCount) },
      difficultyOf(words, board.grade),
    ],
  };
  return winPicture(words, win, DEFAULT_THEME, undefined, board.wonFrom);
}
