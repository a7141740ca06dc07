import { BACKDROPS, commonFigures, compose } from './compose.ts';
import { Kit } from './kit.ts';
import { encodePng } from './png.ts';
import { DEFAULT_THEME, type Scene, type Theme } from './scene.ts';
import { newFrame, stamp } from './sprite.ts';

const kits = new Map<string, Kit>();

/** As many as Node has threads to deflate them. Drawing starts by covering everything, so they are reused. */
const FRAMES = 4;
const frames = Array.from({ length: FRAMES }, newFrame);
const waiting: ((frame: DataView) => void)[] = [];

async function withFrame(draw: (frame: DataView) => Promise<Buffer>): Promise<Buffer> {
  // Awaited even when one is free, so that boards asked for together know of each other.
  const frame = await (frames.pop() ?? new Promise<DataView>((resolve) => waiting.push(resolve)));
  try {
    return await draw(frame);
  } finally {
    const next = waiting.shift();
    if (next) next(frame);
    else frames.push(frame);
  }
}

function kitFor(theme: Theme): Kit {
  const name = `${theme.fourColour} ${theme.highContrast}`;
  const kit = kits.get(name) ?? new Kit(theme);
  kits.set(name, kit);
  return kit;
}

/** The scene as a PNG, of the same size whatever it shows. */
export function drawBoard(scene: Scene, theme: Theme): Promise<Buffer> {
  return withFrame((frame) => {
    const kit = kitFor(theme);
    const { backdrop, pieces } = compose(scene);
    new Uint8Array(frame.buffer).set(kit.backdrop(backdrop));
    for (const piece of pieces) stamp(frame, kit.sprite(piece.figure), piece, kit.palette);
    return encodePng(frame, kit.palette.bytes, frames.length === FRAMES - 1);
  });
}

/** Paints the default theme's common figures ahead of the first game. */
export function warmUp(): void {
  const kit = kitFor(DEFAULT_THEME);
  for (const figure of BACKDROPS) kit.backdrop(figure);
  for (const figure of commonFigures()) kit.sprite(figure);
}
