// A player's stats as a card.
import { circle, type Pen } from './art/pen.ts';
import { type Portrait, paintPortrait } from './art/portrait.ts';
import { newPicture } from './colour.ts';
import { WIDTH } from './figure.ts';
import type { Theme } from './scene.ts';
import { type Fact, paintFacts } from './win.ts';

export interface StatsCard {
  readonly owner: Portrait;
  readonly caption: string;
  /** Four of them fit across the card, and five beside the calendar. */
  readonly headline: readonly Fact[];
  readonly side: readonly Fact[];
  readonly month: {
    readonly title: string;
    /** Monday is 0. */
    readonly firstWeekday: number;
    readonly days: readonly ('won' | 'played' | 'missed' | 'to-come')[];
  };
  readonly levels: readonly (Fact & { readonly best?: string })[];
}

const HEAD = 116;
const MIDDLE = HEAD + 108;
const FOOT = MIDDLE + 346;
const HEIGHT = FOOT + 134;
const CELL = 48;
const CALENDAR_X = WIDTH - 18 - 7 * CELL;

/** A won daily is a disc and any other played one a ring, so that they differ by shape. */
function paintMonth(pen: Pen, { title, firstWeekday, days }: StatsCard['month']): void {
  pen.fill([CALENDAR_X - 8, MIDDLE, 7 * CELL + 16, FOOT - MIDDLE - 10, 14], 'rail');
  const lettering = {
    x: CALENDAR_X + 3.5 * CELL,
    y: MIDDLE + 27,
    size: 21,
    spacing: 1,
    maxWidth: 7 * CELL - 10,
  };
  pen.write(title.toUpperCase(), 'gold', lettering);
  const step = (FOOT - MIDDLE - 62) / Math.ceil((firstWeekday + days.length) / 7);
  for (const [index, mark] of days.entries()) {
    const cell = firstWeekday + index;
    const [x, y] = [
      CALENDAR_X + ((cell % 7) + 0.5) * CELL,
      MIDDLE + 48 + (Math.floor(cell / 7) + 0.5) * step,
    ];
    if (mark === 'won') pen.fill(circle(x, y, 22), 'gold');
    if (mark === 'played') pen.stroke(circle(x, y, 21), 'paper', 2.5);
    const colour = ({ won: 'rail', played: 'paper', missed: 'chalk', 'to-come': 'felt' } as const)[mark];
    pen.write(String(index + 1), colour, { x, y, size: 21 });
  }
}

function paintSide(pen: Pen, facts: readonly Fact[]): void {
  const [right, step] = [CALENDAR_X - 18, (FOOT - MIDDLE - 10) / Math.max(facts.length, 4)];
  pen.fill([10, MIDDLE, right - 10, FOOT - MIDDLE - 10, 14], 'rail');
  for (const [index, { label, value }] of facts.entries()) {
    const y = MIDDLE + (index + 0.5) * step;
    const taken = pen.write(value, 'paper', { x: right - 16, y, size: 32, align: 'right' });
    pen.write(label, 'chalk', { x: 26, y, size: 23, align: 'left', maxWidth: right - 56 - taken });
  }
}

export function drawStatsCard(card: StatsCard, theme: Theme): Promise<Buffer> {
  const { owner, caption, levels } = card;
  const { canvas, pen } = newPicture(HEIGHT, theme);
  pen.fill([0, 0, WIDTH, HEIGHT], 'felt');
  pen.fill([0, 0, WIDTH, HEAD], 'rail');
  pen.fill([0, HEAD - 3, WIDTH, 3], 'gold');
  paintPortrait(pen, owner, 64, 56, 46);
  const beside = { x: 128, align: 'left', maxWidth: WIDTH - 148 } as const;
  pen.writeName(owner.name, 'gold', { ...beside, y: 40, size: 38 });
  pen.write(caption, 'chalk', { ...beside, y: 85, size: 22 });
  paintFacts(pen, card.headline, HEAD);
  paintSide(pen, card.side);
  paintMonth(pen, card.month);
  const width = (WIDTH - 10) / levels.length;
  for (const [index, { label, value, best = '–' }] of levels.entries()) {
    const lettering = { x: 5 + (index + 0.5) * width, maxWidth: width - 26 };
    pen.fill([10 + index * width, FOOT, width - 10, HEIGHT - FOOT - 10, 14], 'rail');
    pen.write(label.toUpperCase(), 'gold', { ...lettering, y: FOOT + 24, size: 21, spacing: 1 });
    pen.write(value, 'paper', { ...lettering, y: FOOT + 62, size: 30 });
    pen.write(best, 'chalk', { ...lettering, y: FOOT + 100, size: 22 });
  }
  return canvas.encode('png');
}
