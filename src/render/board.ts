import { commonFigures, compose } from './compose.ts';
import type { Figure } from './figure.ts';
import { type Inks, inksOf } from './inks.ts';
import { Palette } from './palette.ts';
import { encodePng } from './png.ts';
import { DEFAULT_THEME, type Scene, type Theme } from './scene.ts';
import { newFrame, rasterise, type Sprite, stamp } from './sprite.ts';

const MAX_SPRITES = 1500;

/** What is kept for a theme. */
interface Kit {
  readonly inks: Inks;
  readonly palette: Palette;
  readonly sprites: Map<string, Sprite>;
}

const kits = new Map<string, Kit>();

// Drawing is synchronous and starts by covering everything, so one frame serves every board.
const frame = newFrame();

function kitFor(theme: Theme): Kit {
  const name = `${theme.fourColour} ${theme.highContrast}`;
  let kit = kits.get(name);
  if (!kit) {
    const inks = inksOf(theme);
    kit = { inks, palette: new Palette(inks), sprites: new Map() };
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

/** The scene as a PNG, of the same size whatever it shows. */
export function drawBoard(scene: Scene, theme: Theme): Buffer {
  const kit = kitFor(theme);
  for (const placed of compose(scene)) stamp(frame, spriteFor(placed.figure, kit), placed, kit.palette);
  return encodePng(frame, kit.palette.bytes);
}

/** Paints the default theme's common sprites ahead of the first game. The rest are painted when first needed. */
export function warmUp(): void {
  const kit = kitFor(DEFAULT_THEME);
  for (const figure of commonFigures()) spriteFor(figure, kit);
}
