// A duel's card shows two faces, how far each player has got, and their score against each other.

import { type Colour, circle, type Pen } from './art/pen.ts';
import type { Portrait } from './art/portrait.ts';
import { paintCrown, paintGlobe, paintMedallion, paintNameplate, paintRays } from './art/stage.ts';
import { paintStars } from './art/stars.ts';
import { finishPng } from './canvas.ts';
import { newPicture } from './colour.ts';
import { WIDTH } from './figure.ts';
import { HEAD, type Heading, paintHeading, type ResultRow } from './results.ts';
import { DEFAULT_THEME } from './scene.ts';

export interface DuelSide extends Pick<ResultRow, 'isGuest' | 'isOut' | 'note'> {
  /** A rival who is not known has a question mark for a face. */
  readonly who?: Portrait;
  /** Someone who has not played has none. */
  readonly result?: ResultRow['result'];
  readonly isWinner?: boolean;
}

export interface DuelCard {
  readonly heading: Heading;
  readonly sides: readonly [DuelSide, DuelSide];
  /** This stands between the faces. */
  readonly versus: string;
  /** Each side's wins stand under it, with the label and a note of any ties between them. */
  readonly score?: {
    readonly label: string;
    readonly note?: string;
    readonly wins: readonly [string, string];
  };
}

const STAGE = 296;
const RESULTS = 124;
const FOOT = 76;
const FACE_Y = 152;
const RADIUS = 88;
const SIDE_WIDTH = 324;
const middleOf = (side: number): number => WIDTH / 2 + (side ? 184 : -184);

/** A slanting line parts the challenger's red from the rival's green. */
function paintGround(pen: Pen, sides: DuelCard['sides']): void {
  const [top, bottom] = [WIDTH / 2 + 36, WIDTH / 2 - 36];
  for (const [side, { isWinner }] of sides.entries()) {
    const edge = side * WIDTH;
    const half = `M${edge} 0H${top}L${bottom} ${STAGE}H${edge}Z`;
    pen.fill(half, side ? 'felt' : 'back');
    pen.within(half, () =>
      pen.at({ x: middleOf(side), y: FACE_Y }, () =>
        isWinner ? paintRays(pen, 'gold', 0.4) : paintRays(pen, 'rail', 0.2),
      ),
    );
  }
  pen.stroke(`M${top} 0L${bottom} ${STAGE}`, 'gold', 5);
}

function paintFace(pen: Pen, { who, isWinner, isGuest }: DuelSide): void {
  if (!who) {
    pen.fill(circle(0, 0, RADIUS), 'rail');
    pen.stroke(circle(0, 0, RADIUS), 'chalk', 6, [12, 15.65]);
    pen.write('?', 'chalk', { x: 0, y: 0, size: RADIUS });
    return;
  }
  const colour: Colour = isWinner ? 'gold' : 'paper';
  paintMedallion(pen, who, RADIUS, colour);
  if (isWinner) paintCrown(pen, RADIUS);
  if (isGuest) paintGlobe(pen, RADIUS);
  pen.at({ y: RADIUS + 14 }, () => paintNameplate(pen, who.name, colour, 28, SIDE_WIDTH - 50));
}

/**
 * Paints stars for a win, and otherwise a bar of the cards joined, which is empty until the player starts.
 */
function paintResult(pen: Pen, { result, isOut, note = '' }: DuelSide): void {
  pen.writeName(note, 'chalk', { x: 0, y: 94, size: 22, maxWidth: SIDE_WIDTH });
  if (result && 'stars' in result) {
    paintStars(pen, result.stars, { x: 0, y: 44, size: 58 });
    return;
  }
  const [left, width] = [-SIDE_WIDTH / 2 + 16, SIDE_WIDTH - 32];
  const track = [left, 20, width, 46, 23] as const;
  pen.fill(track, 'weave');
  if (!result) {
    pen.stroke(track, 'chalk', 2, [6, 10]);
    return;
  }
  pen.within(track, () => pen.fill([left, 20, result.bar * width, 46], isOut ? 'back' : 'blue'));
  pen.stroke(track, isOut ? 'lost' : 'moved', 3);
  pen.write(result.score, 'paper', { x: 0, y: 43, size: 26 });
}

function paintScore(pen: Pen, { label, note = '', wins }: NonNullable<DuelCard['score']>): void {
  const y = FOOT / 2;
  pen.fill([0, 0, WIDTH, FOOT], 'weave');
  const between = { x: WIDTH / 2, size: 22, maxWidth: 290 };
  pen.write(label.toUpperCase(), 'paper', { ...between, y: note ? y - 16 : y, spacing: 1 });
  pen.write(note, 'chalk', { ...between, y: y + 17 });
  for (const [side, count] of wins.entries())
    pen.write(count, 'gold', { x: middleOf(side), y, size: 44, maxWidth: 64 });
}

export function drawDuelCard({ heading, sides, versus, score }: DuelCard): Promise<Buffer> {
  const bottom = HEAD + STAGE + RESULTS;
  const { canvas, pen } = newPicture(bottom + (score ? FOOT : 0), DEFAULT_THEME);
  pen.at({ y: HEAD }, () => {
    paintGround(pen, sides);
    pen.outlined(circle(WIDTH / 2, STAGE / 2, 44), 'rail', 'gold', 5);
    pen.write(versus, 'gold', { x: WIDTH / 2, y: STAGE / 2, size: 36, maxWidth: 64 });
    pen.fill([0, STAGE, WIDTH, RESULTS], 'rail');
    pen.fill([0, STAGE, WIDTH, 3], 'gold');
    for (const [index, side] of sides.entries()) {
      pen.at({ x: middleOf(index), y: FACE_Y }, () => paintFace(pen, side));
      pen.at({ x: middleOf(index), y: STAGE }, () => paintResult(pen, side));
    }
  });
  paintHeading(pen, heading);
  if (score) pen.at({ y: bottom }, () => paintScore(pen, score));
  return finishPng(canvas);
}
