import { BACKDROPS, commonFigures, compose } from './compose.ts';
import type { Figure } from './figure.ts';
import { type Inks, inksOf } from './inks.ts';
import { Palette } from './palette.ts';
import { encodePng } from './png.ts';
import { DEFAULT_THEME, type Scene, type Theme } from './scene.ts';
import { newFrame, rasterise, type Sprite, stamp } from './sprite.ts';

/** For each theme. A sprite takes about 5 KB. */
const MAX_SPRITES = 2000;

/** What is kept for a theme. */
interface Kit {
  readonly inks: Inks;
  readonly palette: Palette;
  readonly sprites: Map<string, Sprite>;
  /** Whole frames, of which there are three: the table, a dead end's table and the win. */
  readonly backdrops: Map<string, Uint8Array>;
}

const kits = new Map<string, Kit>();

// Drawing is synchronous and starts by covering everything, so one frame serves every board.
const frame = newFrame();
const frameBytes = new Uint8Array(frame.buffer);

function kitFor(theme: Theme): Kit {
  const name = `${theme.fourColour} ${theme.highContrast}`;
  let kit = kits.get(name);
  if (!kit) {
    const inks = inksOf(theme);
    kit = { inks, palette: new Palette(inks), sprites: new Map(), backdrops: new Map() };
    kits.set(name, kit);
  }
  return kit;
}

function spriteFor(figure: Figure, { inks, palette, sprites }: Kit): Sprite {
  let sprite = sprites.get(figure.name);
  if (!sprite) {
    const [oldest = ''] = sprites.keys();
    if (sprites.size >= MAX_SPRITES) sprites.delete(oldest);
    sprite = rasterise(figure, inks, palette);
    sprites.set(figure.name, sprite);
  }
  return sprite;
}

function backdropFor(figure: Figure, { inks, palette, backdrops }: Kit): Uint8Array {
  let backdrop = backdrops.get(figure.name);
  if (!backdrop) {
    const blank = newFrame();
    stamp(blank, rasterise(figure, inks, palette), { figure, x: 0, y: 0 }, palette);
    backdrop = new Uint8Array(blank.buffer);
    backdrops.set(figure.name, backdrop);
  }
  return backdrop;
}

/** The scene as a PNG, of the same size whatever it shows. */
export function drawBoard(scene: Scene, theme: Theme): Buffer {
  const kit = kitFor(theme);
  const { backdrop, pieces } = compose(scene);
  frameBytes.set(backdropFor(backdrop, kit));
  for (const placed of pieces) stamp(frame, spriteFor(placed.figure, kit), placed, kit.palette);
  return encodePng(frame, kit.palette.bytes);
}

/** Paints the default theme's common sprites ahead of the first game. The rest are painted when first needed. */
export function warmUp(): void {
  const kit = kitFor(DEFAULT_THEME);
  for (const figure of BACKDROPS) backdropFor(figure, kit);
  for (const figure of commonFigures()) spriteFor(figure, kit);
}
