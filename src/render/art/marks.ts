import { type Figure, HEIGHT } from '../figure.ts';
import { CARD_WIDTH, OUTLINE_MARGIN } from '../layout.ts';
import type { FocusKind } from '../scene.ts';
import { RADIUS } from './cards.ts';
import type { Box, Pen } from './pen.ts';

const OUTLINE_WIDTH = CARD_WIDTH + 2 * OUTLINE_MARGIN;
const FOOT_HEIGHT = OUTLINE_MARGIN + RADIUS + 2;

type OutlineKind = FocusKind | 'moved';

/** The last move's outline is the thinner, and has no landing sign. */
function paintOutline(pen: Pen, kind: OutlineKind, top: number): void {
  const thickness = kind === 'moved' ? 5 : 7;
  const inset = OUTLINE_MARGIN + 1 - thickness / 2;
  const box: Box = [inset, top + inset, OUTLINE_WIDTH - 2 * inset, 2 * HEIGHT - 2 * inset, RADIUS + 2];
  pen.stroke(box, kind, thickness);
}

/** This is an outline's top and sides, which are cut to a stack's height when they are drawn. */
export const outlineTop = (kind: OutlineKind): Figure => ({
  name: `outline top ${kind}`,
  width: OUTLINE_WIDTH,
  height: HEIGHT,
  paint: (pen) => paintOutline(pen, kind, 0),
});

export const outlineFoot = (kind: OutlineKind): Figure => ({
  name: `outline foot ${kind}`,
  width: OUTLINE_WIDTH,
  height: FOOT_HEIGHT,
  paint: (pen) => paintOutline(pen, kind, FOOT_HEIGHT - 2 * HEIGHT),
});

/** This sign points up at where a stack will land. */
export const landing = (kind: FocusKind, label: string): Figure => ({
  name: `landing ${kind} ${label}`,
  width: CARD_WIDTH,
  height: 60,
  paint: (pen) => {
    const x = CARD_WIDTH / 2;
    pen.fill(`M${x} 0l22 22h-44Z`, kind);
    pen.fill([0, 20, CARD_WIDTH, 40, RADIUS], kind);
    pen.write(label, 'rail', { x, y: 40, size: 24, maxWidth: CARD_WIDTH - 10 });
  },
});

/** This tag lies across the foot of a card that was just turned up. */
export const newTag = (label: string): Figure => ({
  name: `new tag ${label}`,
  width: CARD_WIDTH,
  height: 28,
  paint: (pen) => {
    pen.fill([14, 0, CARD_WIDTH - 28, 28, 14], 'moved');
    pen.write(label, 'rail', { x: CARD_WIDTH / 2, y: 14, size: 18, spacing: 1, maxWidth: CARD_WIDTH - 36 });
  },
});
