// The yardstick for speed: a board made in the plain way, by painting it on a canvas and calling its encoder.
import { createCanvas } from '@napi-rs/canvas';
import { openingOf } from '../../src/engine/deal.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { mask } from '../../src/engine/position.ts';
import { advance, legalMoves } from '../../src/engine/rules.ts';
import { Pen } from '../../src/render/art/pen.ts';
import { compose } from '../../src/render/compose.ts';
import { HEIGHT, WIDTH } from '../../src/render/figure.ts';
import { inksOf } from '../../src/render/inks.ts';
import { DEFAULT_THEME, type Scene } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';

const MAX_MOVES = 80;

/** Every board of a game of random moves. */
export function playOut(deal: number): Scene[] {
  const random = mersenneTwister(BigInt(deal));
  let position = openingOf(`${deal}`);
  const scenes: Scene[] = [{ view: mask(position) }];
  while (scenes.length <= MAX_MOVES) {
    const moves = legalMoves(mask(position));
    const move = moves[Math.floor(random() * moves.length)];
    if (!move) break;
    const moved = move === 'deal' ? position.reserve : [move.card];
    const step = advance(position, move);
    position = step.position;
    scenes.push({ view: mask(position), moved, flipped: step.flipped });
  }
  return scenes;
}

const canvas = createCanvas(WIDTH, HEIGHT);
const context = canvas.getContext('2d');
const pen = new Pen(context, inksOf(DEFAULT_THEME));

export function drawPlainly(scene: Scene): Buffer {
  context.clearRect(0, 0, WIDTH, HEIGHT);
  const { backdrop, pieces } = compose(scene, en.picture.labels);
  backdrop.paint(pen);
  for (const { figure, x, y, height = figure.height } of pieces) {
    pen.at({ x, y }, () => pen.within([0, 0, figure.width, height], () => figure.paint(pen)));
  }
  return canvas.encodeSync('png');
}
