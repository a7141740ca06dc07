import type { Box, Pen } from './art/pen.ts';
import { type Portrait, paintPortrait } from './art/portrait.ts';
import { paintMark, paintStars } from './art/stars.ts';
import { finishPng } from './canvas.ts';
import { newPicture } from './colour.ts';
import { WIDTH } from './figure.ts';
import type { Theme } from './scene.ts';
import { type Fact, paintFacts } from './win.ts';

type Day =
  | { readonly kind: 'won' | 'late'; readonly stars: number }
  | { readonly kind: 'played' | 'missed' | 'to-come' };

export interface StatsCard {
  readonly owner: Portrait;
  readonly caption: string;
  /** Four of them fit across the card. */
  readonly headline: readonly Fact[];
  readonly levels: readonly (Fact & { readonly best?: string })[];
  readonly month: {
    readonly title: string;
    /** Monday is 0. */
    readonly firstWeekday: number;
    readonly days: readonly Day[];
    /** Stars speak for themselves, and these name the two marks that do not. */
    readonly legend: { readonly played: string; readonly late: string };
  };
  /** The card grows by a row for every two of these. */
  readonly others: readonly Fact[];
}

const MARGIN = 10;
const HEAD = 100;
const LEVELS_TOP = HEAD + 104;
const MONTH_TOP = LEVELS_TOP + 130;
const MONTH_HEAD = 52;
const CELL = { width: (WIDTH - 2 * MARGIN - 8) / 7, height: 46 };
const ROW = 48;

const weeksIn = ({ firstWeekday, days }: StatsCard['month']): number =>
  Math.ceil((firstWeekday + days.length) / 7);

const panel = (pen: Pen, [x, y, width, height]: Box): void => pen.fill([x, y, width, height, 14], 'rail');

function paintLevels(pen: Pen, levels: StatsCard['levels']): void {
  const width = (WIDTH - MARGIN) / levels.length;
  for (const [index, { label, value, best }] of levels.entries()) {
    const lettering = { x: MARGIN / 2 + (index + 0.5) * width, maxWidth: width - 26 };
    panel(pen, [MARGIN + index * width, LEVELS_TOP, width - MARGIN, MONTH_TOP - LEVELS_TOP - MARGIN]);
    pen.write(label.toUpperCase(), 'gold', { ...lettering, y: LEVELS_TOP + 24, size: 21, spacing: 1 });
    pen.write(value, 'paper', { ...lettering, y: LEVELS_TOP + (best ? 61 : 76), size: 30 });
    if (best) pen.write(best, 'chalk', { ...lettering, y: LEVELS_TOP + 97, size: 22 });
  }
}

/** A day that was won shows its stars instead of its number. A late win has them in a dashed frame. */
function paintDay(pen: Pen, day: Day, number: string): void {
  const box: Box = [-CELL.width / 2 + 3, -CELL.height / 2 + 3, CELL.width - 6, CELL.height - 6, 8];
  if (day.kind === 'late') pen.stroke(box, 'chalk', 2, [5, 7]);
  else if (day.kind === 'won' || day.kind === 'played') pen.fill(box, 'felt');

  if ('stars' in day)
    paintStars(pen, day.stars, { x: 0, y: 1, size: 25, colour: day.kind === 'late' ? 'chalk' : 'gold' });
  else if (day.kind === 'played') pen.at({ scale: 0.3 }, () => paintMark(pen, false));
  else pen.write(number, day.kind === 'missed' ? 'chalk' : 'felt', { x: 0, y: 0, size: 21 });
}

/** Names the marks that the month has, from the right. Gives the width that is left for the title. */
function paintLegend(pen: Pen, { days, legend }: StatsCard['month'], y: number): number {
  let right = WIDTH - MARGIN - 14;
  for (const kind of ['late', 'played'] as const) {
    if (!days.some((day) => day.kind === kind)) continue;
    const taken = pen.write(legend[kind], 'chalk', { x: right, y, size: 21, align: 'right', maxWidth: 110 });
    right -= Math.min(taken, 110) + 6;
    pen.at({ x: right - CELL.width * 0.35, y, scale: 0.7 }, () =>
      paintDay(pen, kind === 'late' ? { kind, stars: 3 } : { kind }, ''),
    );
    right -= CELL.width * 0.7 + 14;
  }
  return right - MARGIN - 16;
}

function paintMonth(pen: Pen, month: StatsCard['month'], bottom: number): void {
  panel(pen, [MARGIN, MONTH_TOP, WIDTH - 2 * MARGIN, bottom - MONTH_TOP]);
  const y = MONTH_TOP + MONTH_HEAD / 2 + 2;
  const maxWidth = paintLegend(pen, month, y);
  pen.write(month.title.toUpperCase(), 'gold', {
    x: MARGIN + 16,
    y,
    size: 21,
    align: 'left',
    spacing: 1,
    maxWidth,
  });
  for (const [index, day] of month.days.entries()) {
    const cell = month.firstWeekday + index;
    const x = MARGIN + 4 + ((cell % 7) + 0.5) * CELL.width;
    const y = MONTH_TOP + MONTH_HEAD + (Math.floor(cell / 7) + 0.5) * CELL.height;
    pen.at({ x, y }, () => paintDay(pen, day, String(index + 1)));
  }
}

/**
 * Paints the facts two to a row. An odd one at the end takes its whole row, so that no row is left half
 * empty.
 */
function paintOthers(pen: Pen, facts: readonly Fact[], top: number): void {
  const half = (WIDTH - MARGIN) / 2;
  for (const [index, { label, value }] of facts.entries()) {
    const [left, y] = [MARGIN + (index % 2) * half, top + Math.floor(index / 2) * ROW];
    const right = index % 2 === 0 && index + 1 < facts.length ? half : WIDTH - MARGIN;
    const middle = y + (ROW - 6) / 2;
    panel(pen, [left, y, right - left, ROW - 6]);
    const taken = pen.write(value, 'paper', { x: right - 14, y: middle, size: 25, align: 'right' });
    const maxWidth = right - left - taken - 40;
    pen.write(label, 'chalk', { x: left + 14, y: middle, size: 22, align: 'left', maxWidth });
  }
}

export function drawStatsCard(card: StatsCard, theme: Theme): Promise<Buffer> {
  const { owner, caption, month, others } = card;
  const monthBottom = MONTH_TOP + MONTH_HEAD + weeksIn(month) * CELL.height + 6;
  const height = monthBottom + MARGIN + Math.ceil(others.length / 2) * ROW + 4;
  const { canvas, pen } = newPicture(height, theme);
  pen.fill([0, 0, WIDTH, height], 'felt');
  pen.fill([0, 0, WIDTH, HEAD], 'rail');
  pen.fill([0, HEAD - 3, WIDTH, 3], 'gold');
  paintPortrait(pen, owner, 56, 48, 40);
  const beside = { x: 114, align: 'left', maxWidth: WIDTH - 134 } as const;
  pen.writeName(owner.name, 'gold', { ...beside, y: 32, size: 34 });
  pen.write(caption, 'chalk', { ...beside, y: 73, size: 22 });

  paintFacts(pen, card.headline, HEAD);
  paintLevels(pen, card.levels);
  paintMonth(pen, month, monthBottom);
  paintOthers(pen, others, monthBottom + MARGIN);
  return finishPng(canvas);
}
