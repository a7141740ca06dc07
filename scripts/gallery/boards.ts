// Boards drawn from set positions: two for the docs, and many more for whoever changes the art to judge by eye.

import { cardsOf, RANKS, SUITS } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { parseMove, parsePosition } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { unwrap } from '../../src/engine/result.ts';
import { advance } from '../../src/engine/rules.ts';
import { decodeAvatar } from '../../src/render/colour.ts';
import { drawBoard } from '../../src/render/draw.ts';
import { filmWin } from '../../src/render/film.ts';
import { DEFAULT_THEME, type FocusKind, type Scene, type Theme } from '../../src/render/scene.ts';
import { paintWin } from '../../src/render/win.ts';
import { drawFace } from '../../src/stand-in/cdn.ts';
import { MINUTE } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { type Pictures, sheetOf } from './sheet.ts';

function after(before: string, played: string): Scene {
  const start = unwrap(parsePosition(before));
  const move = unwrap(parseMove(played));
  const { position, flipped } = advance(start, move);
  return { view: mask(position), moved: move === 'deal' ? start.reserve : [move.card], flipped };
}

const still = (position: string): Scene => ({ view: mask(unwrap(parsePosition(position))) });

const focused = (scene: Scene, kind: FocusKind, ...moves: string[]): Scene => ({
  ...scene,
  focus: { kind, moves: moves.map((move) => unwrap(parseMove(move))) },
});

const MIDDLE =
  '#8H QD JD TD 9D KC 3H 2H TC 9C 4S 3S 2S/#KS #3D 4C 3C 2C 7H QC JC 4D 9H 8C 7C 6C 5C TH 7D 6D 5D/' +
  '#AS #JS #6H 2D AD 9S 8S JH AC AH/#7S #8D #QH 4H/6S/KH 5H/KD/TS QS 5S';
const TALL =
  '#3H #TH KH/#8H #TC #3C 2H 9C KS 4C/' +
  '#JC #AD #AH 6H 5H TS QS 9D 8D 7D JS 5C 8C 7C JH 3S 6D 6C 7S 5D 4D AS JD TD 6S/' +
  '#9H #9S #5S QH//2C 4S KC QD 4H AC KD/7H 8S 2D/QC 2S 3D';
const DOOMED =
  '#JD #5H #KH AS 4H 3H 2H AH AC 8H QS JS QH 4S 8S 6S 5S//#9H #KC #2S 3C 2C 6C 5C 3S 6H/' +
  '#JC #9S #KS 4C 7S JH TH/5D 4D 3D 2D AD/7H/KD QD TS TD 9D 8D 7D 6D TC 9C 8C 7C QC/';
const LOCKED =
  '8H 7H QC JC TC 9C 4S 3S 2S TS/#KS #JS 4C 3C 5C QS/#7S #8D #6H 2D AD 9S 8S 5S/' +
  '#AS #3D QH JH TH 7D 6D 5D 4D 9H 8C 7C 6C KD QD JD TD 9D/6S/KC 3H 2H AH/KH 5H 4H 2C AC/';
const LATE = `#4S 9S 8S 7S 6S 5S KS QS//${cardsOf('D').slice(1).reverse().join(' ')} JS/TS AD//3S 2S AS//`;
const BEFORE_FINISH =
  '#AH #3D 3C 2C AC QC JC TC 9C 8C 7C 6C 5C/8S/2D AD/' +
  'KD QD JD TD 9D 8D 7D 6D 5D 4D/4C KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H/KS QS JS TS 9S/KC 7S 6S 5S 4S 3S 2S AS/';
const ONE_COLUMN = `///${RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)).join(' ')}////`;

const middle = after(MIDDLE, '4H>6');
const SCENES: Readonly<Record<string, Scene>> = {
  opening: { view: mask(openingOf('5')) },
  middle,
  tall: after(TALL, 'KS>5'),
  'one-column': still(ONE_COLUMN),
  dealt: after(MIDDLE, 'deal'),
  picked: focused(still(LATE), 'picked', 'KS>2', 'KS>5', 'KS>7'),
  hint: focused(middle, 'hint', '3H>6'),
  'hint-reserve': focused(middle, 'hint', 'deal'),
  mistake: { ...focused(middle, 'mistake', 'JH>4'), frozen: true },
  series: { ...middle, moved: ['4H', '7D', '9C'] },
  lock: {
    ...still(LOCKED),
    waits: [
      { card: '4C', on: '5C' },
      { card: 'QS', on: 'KS' },
    ],
    revealed: [[], ['KS']],
    frozen: true,
  },
  'tall-lock': {
    ...after(TALL, 'KS>5'),
    waits: [{ card: '9D', on: 'TD' }, { card: '6S', on: '7S' }, { card: '5D', on: '6D' }, { card: '2H' }],
  },
  late: still(LATE),
  'dead-end': after(DOOMED, '6H>6'),
  win: still('///////'),
};

const THEMES: Readonly<Record<string, Theme>> = {
  standard: DEFAULT_THEME,
  'four-colour': { fourColour: true, highContrast: false },
  'high-contrast': { fourColour: false, highContrast: true },
  both: { fourColour: true, highContrast: true },
};

const draw = (scene: Scene, theme = DEFAULT_THEME): Buffer => drawBoard(scene, theme, en.picture.labels);

export async function* boards(): Pictures {
  yield ['board.png', draw({ ...middle, stars: 3 })];
  const themed = Object.values(THEMES).map((theme) => draw(middle, theme));
  yield ['board-themes.png', await sheetOf(themed, 2, 360)];
}

async function film(): Promise<Buffer | undefined> {
  const winner = { player: '1', name: 'Player 1', avatar: await decodeAvatar(drawFace('face1', 128)) };
  const { facts, labels } = en.picture;
  const win = {
    title: `${labels.won} · ${en.common.titles.deal({ deal: '5' })}`,
    winner,
    ribbon: winner.name,
    stars: 3,
    facts: [
      { label: facts.time, value: '3:08' },
      { label: facts.rewinds, value: '0' },
      { label: facts.difficulty, value: en.common.grades.easy },
    ],
  };
  const wonFrom = unwrap(parsePosition(BEFORE_FINISH));
  // The film's thread does not keep the process alive, as the bot's connection would.
  const alive = setInterval(() => {}, MINUTE);
  const gif = await filmWin(wonFrom, paintWin(win, DEFAULT_THEME), DEFAULT_THEME, console, MINUTE);
  clearInterval(alive);
  return gif;
}

/** Gives each board at full size, a sheet of them all in each theme at a small phone's size, and a win's film. */
export async function* samples(): Pictures {
  for (const [name, scene] of Object.entries(SCENES)) yield [`${name}.png`, draw(scene)];
  for (const [name, theme] of Object.entries(THEMES)) {
    const drawn = Object.values(SCENES).map((scene) => draw(scene, theme));
    yield [`sheet-${name}.png`, await sheetOf(drawn, 4, 288)];
  }
  const gif = await film();
  if (gif) yield ['win.gif', gif];
}
