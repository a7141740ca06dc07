import type { Image } from '@napi-rs/canvas';
import { type Colour, circle, type Pen } from './pen.ts';

/** A player as a picture shows them. The font can draw the whole name. */
export interface Portrait {
  readonly player: string;
  readonly name: string;
  readonly avatar?: Image;
}

const DISCS: readonly Colour[] = ['moved', 'picked', 'hint', 'mistake', 'movable', 'faded', 'chalk'];

/** Without an avatar, a player has their initial on a disc whose colour is always the same for them. */
export function paintPortrait(
  pen: Pen,
  { player, name, avatar }: Portrait,
  x: number,
  y: number,
  radius: number,
): void {
  const disc = circle(x, y, radius);
  pen.fill(disc, DISCS[Number(player.slice(-9)) % DISCS.length] ?? 'chalk');
  if (avatar) pen.within(disc, () => pen.photo(avatar, disc));
  else pen.write(/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '', 'rail', { x, y, size: radius });
}
