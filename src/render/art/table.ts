import { COLUMNS } from '../../engine/position.ts';
import { type Figure, HEIGHT, WIDTH } from '../figure.ts';
import { CARD_HEIGHT, CARD_WIDTH, COLUMN_TOP, OUTLINE_MARGIN } from '../layout.ts';
import { RADIUS } from './cards.ts';
import type { Pen } from './pen.ts';
import { CROWN, paintRail } from './rail.ts';
import { paintScorpion } from './scorpion.ts';

export const columnX = (index: number): number => OUTLINE_MARGIN + index * (CARD_WIDTH + OUTLINE_MARGIN);

function paintCloth(pen: Pen, deadEnd: boolean): void {
  const [felt, weave] = deadEnd ? (['deadFelt', 'deadWeave'] as const) : (['felt', 'weave'] as const);
  pen.fill([0, 0, WIDTH, HEIGHT], felt);
  pen.at({ x: WIDTH / 2, y: HEIGHT - 88, scale: 1, turn: 90 }, () => paintScorpion(pen, weave, felt));
  paintRail(pen);
}

/** A win's film has no use for the columns' numbers. */
export const BARE_TABLE: Figure = {
  name: 'bare table',
  width: WIDTH,
  height: HEIGHT,
  paint: (pen) => paintCloth(pen, false),
};

/** The table is all of a board that never moves. At a dead end the cloth loses its colour. */
export const table = (deadEnd: boolean): Figure => ({
  name: `table ${deadEnd}`,
  width: WIDTH,
  height: HEIGHT,
  paint: (pen) => {
    paintCloth(pen, deadEnd);
    for (let column = 0; column < COLUMNS; column++) {
      pen.write(`${column + 1}`, 'paper', {
        x: columnX(column) + CARD_WIDTH / 2,
        y: COLUMN_TOP - 17,
        size: 20,
      });
    }
  },
});

export const KING_SLOT: Figure = {
  name: 'king slot',
  width: CARD_WIDTH,
  height: CARD_HEIGHT,
  paint: (pen) => {
    pen.stroke([1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, RADIUS], 'chalk', 2);
    pen.at({ x: CARD_WIDTH / 2, y: 42, scale: 1.2 }, () => pen.fill(CROWN, 'chalk'));
    pen.write('K', 'chalk', { x: CARD_WIDTH / 2, y: 84, size: 38 });
  },
};
