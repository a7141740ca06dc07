// A tournament, a week and a season each end with this podium.

import { SUITS } from '../engine/cards.ts';
import { uncoveredCard } from './art/cards.ts';
import { type Colour, circle, type Pen } from './art/pen.ts';
import { paintCrown, paintGlobe, paintMedallion, paintNameplate, paintRays } from './art/stage.ts';
import { paintStars } from './art/stars.ts';
import { paintSuit } from './art/suits.ts';
import { finishPng } from './canvas.ts';
import { newPicture } from './colour.ts';
import { HEIGHT, WIDTH } from './figure.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './layout.ts';
import { HEAD, type Heading, medalOf, type PortrayedRow, paintHeading } from './results.ts';
import { DEFAULT_THEME } from './scene.ts';

/** With more side by side, their names could not be read on a phone. */
export const ROOM_ON_A_PODIUM = 5;

export interface Podium {
  readonly heading: Heading;
  /** The best come first. Those who tie stand on one step. */
  readonly rows: readonly PortrayedRow[];
  /** This many more players tie with the last row. They are drawn as one disc, such as "+4". */
  readonly more: number;
}

/** A number stands for that many more players. */
type Standing = PortrayedRow | number;

interface Step {
  /** Everyone on a step has the same rank and result, so the step shows those of this row. */
  readonly row: PortrayedRow;
  readonly standing: readonly Standing[];
}

const MARGIN = 12;
/** A lone winner is given this much width, and a crowd shares what there is. */
const WIDEST = 340;
/** A runner-up has this share of a winner's width, and a face that is smaller by as much. */
const RUNNER_UP = 0.82;
/** A face's radius is this share of its player's width, where the height allows. */
const FACE = 0.42;
/** From its chin to the top of its crown, a face takes this many times its radius. */
const CROWNED = 2.55;
/** A name takes at most this height between the step and the chin. */
const NAMEPLATE = 60;
const NOTE_HEIGHT = 32;
/** Each step is higher than that of the next rank, by this share of the height. */
const RISE = 1 / 20;

/** Each is a suit's x and y, and its size. They are mirrored, and keep clear of the middle. */
const CONFETTI = [
  [322, 44, 30],
  [236, 30, 20],
  [270, 96, 24],
  [164, 52, 16],
  [338, 128, 18],
] as const;

/** Gives the steps from left to right. The winners are in the middle, so runners-up who tie stand on both sides. */
function stepsOf({ rows, more }: Podium): Step[] {
  const steps = rows
    .filter((row, index) => row.rank !== rows[index - 1]?.rank)
    .map((row): Step => {
      const counted = more > 0 && row.rank === rows.at(-1)?.rank ? [more] : [];
      return { row, standing: [...rows.filter(({ rank }) => rank === row.rank), ...counted] };
    });
  const [first, second, third] = steps;
  if (!first || !second) return steps;
  if (third) return [second, first, third];
  const half = Math.ceil(second.standing.length / 2);
  const [left, right] = [second.standing.slice(0, half), second.standing.slice(half)];
  return [
    { ...second, standing: left },
    first,
    ...(right.length > 0 ? [{ ...second, standing: right }] : []),
  ];
}

/** A step is too narrow for a note such as `2 rewinds · 4:07`, so each part has a line. */
const notesOf = ({ note }: PortrayedRow): string[] => note?.split(' · ') ?? [];

function paintConfetti(pen: Pen): void {
  for (const side of [-1, 1]) {
    for (const [index, [x, y, size]] of CONFETTI.entries()) {
      const suit = SUITS[(index + side + 1) % SUITS.length] ?? 'S';
      pen.at({ x: WIDTH / 2 + side * x, y, turn: side * (index * 37 - 50) }, () =>
        paintSuit(pen, suit, 0, 0, size, index % 2 ? 'faded' : 'gold'),
      );
    }
  }
}

/** The four Kings spread like wings from behind a face. */
function paintKings(pen: Pen, radius: number): void {
  const wings = [
    ['KS', -88],
    ['KH', -56],
    ['KD', 88],
    ['KC', 56],
  ] as const;
  for (const [card, turn] of wings) {
    pen.at({ turn, scale: radius / 100 }, () =>
      pen.at({ x: -CARD_WIDTH / 2, y: -CARD_HEIGHT - 84 }, () =>
        uncoveredCard(card, CARD_HEIGHT, 'plain').paint(pen),
      ),
    );
  }
}

/** The origin is the middle of the step's top edge. */
function paintStep(pen: Pen, row: PortrayedRow, metal: Colour, width: number, height: number): void {
  const { rank, result } = row;
  const maxWidth = width - 16;
  pen.fill([-width / 2 + 2, 0, width - 4, height], 'rail');
  pen.outlined([-width / 2, 0, width, 14, 4], metal, 'rail', 2);
  pen.outlined(circle(0, 26, 27), metal, 'rail', 4);
  pen.write(String(rank), 'rail', { x: 0, y: 26, size: 30 });
  if ('stars' in result) paintStars(pen, result.stars, { x: 0, y: 84, size: Math.min(44, maxWidth / 3.4) });
  else pen.write(result.score, metal, { x: 0, y: 83, size: 30, maxWidth });
  for (const [line, note] of notesOf(row).entries())
    pen.writeName(note, 'chalk', { x: 0, y: 127 + line * NOTE_HEIGHT, size: 22, maxWidth });
}

/** The origin is where the player stands on the step. */
function paintPlayer(
  pen: Pen,
  who: Standing,
  metal: Colour,
  width: number,
  radius: number,
  isAlone: boolean,
): void {
  if (typeof who === 'number') {
    const y = -radius - 20;
    pen.outlined(circle(0, y, radius), 'rail', metal, 5);
    pen.write(`+${who}`, metal, { x: 0, y, size: radius * 0.7, maxWidth: radius * 1.6 });
    return;
  }
  const size = Math.min(32, Math.max(22, radius / 3.4));
  const plate = -size - 8;
  pen.at({ y: plate - size * 0.6 - radius }, () => {
    if (metal === 'gold' && isAlone) paintKings(pen, radius);
    paintMedallion(pen, who, radius, metal);
    if (metal === 'gold') paintCrown(pen, radius);
    if (who.isGuest) paintGlobe(pen, radius);
  });
  pen.at({ y: plate }, () => paintNameplate(pen, who.name, metal, size, width - 4));
}

const shareOf = ({ rank }: PortrayedRow): number => (rank === 1 ? 1 : RUNNER_UP);

/** Works out how large everything can be within a height. A crowd has small faces, and needs less than all of it. */
function layOut(podium: Podium, maxHeight: number) {
  const steps = stepsOf(podium);
  const shares = steps.reduce((sum, { row, standing }) => sum + shareOf(row) * standing.length, 0);
  const width = Math.min(WIDEST, (WIDTH - 2 * MARGIN) / shares);
  const lastRank = podium.rows.at(-1)?.rank ?? 1;
  const lowest = 116 + NOTE_HEIGHT * Math.max(...podium.rows.map((row) => notesOf(row).length));
  const heightOf = (rank = lastRank): number => lowest + (lastRank - rank) * Math.round(maxHeight * RISE);
  const allButFace = MARGIN + NAMEPLATE + heightOf(1);
  const radius = Math.min(width * FACE, (maxHeight - allButFace) / CROWNED);
  const height = Math.min(maxHeight, Math.round(allButFace + radius * CROWNED + 3 * MARGIN));
  return { steps, left: (WIDTH - shares * width) / 2, width, radius, heightOf, height };
}

export const podiumHeight = (podium: Podium, maxHeight: number): number => layOut(podium, maxHeight).height;

/** Paints the podium without its heading, down from the origin. */
export function paintPodium(pen: Pen, podium: Podium, maxHeight: number): void {
  const { steps, left, width, radius, heightOf, height } = layOut(podium, maxHeight);
  pen.fill([0, 0, WIDTH, height], 'back');
  pen.within([0, 0, WIDTH, height], () =>
    pen.at({ x: WIDTH / 2, y: height - heightOf(1) }, () => paintRays(pen, 'gold', 0.16)),
  );
  if (podium.rows.some(({ isOut }) => !isOut)) paintConfetti(pen);

  const isAlone = podium.rows.length === 1;
  let x = left;
  for (const { row, standing } of steps) {
    const metal = medalOf(row) ?? 'lost';
    const [each, face] = [width * shareOf(row), radius * shareOf(row)];
    const [stepWidth, stepHeight] = [standing.length * each, heightOf(row.rank)];
    const y = height - stepHeight;
    for (const [index, who] of standing.entries())
      pen.at({ x: x + (index + 0.5) * each, y }, () => paintPlayer(pen, who, metal, each, face, isAlone));
    pen.at({ x: x + stepWidth / 2, y }, () => paintStep(pen, row, metal, stepWidth, stepHeight));
    x += stepWidth;
  }
}

export function drawPodium(podium: Podium): Promise<Buffer> {
  const { canvas, pen } = newPicture(HEAD + podiumHeight(podium, HEIGHT - HEAD), DEFAULT_THEME);
  paintHeading(pen, podium.heading);
  pen.at({ y: HEAD }, () => paintPodium(pen, podium, HEIGHT - HEAD));
  return finishPng(canvas);
}
