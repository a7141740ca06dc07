import type { Image } from '@napi-rs/canvas';
import { type Colour, circle, type Pen } from './pen.ts';
import { paintScorpion } from './scorpion.ts';

/** This is a player as a picture shows them. `name` is one that the font can draw in full. */
export interface Portrait {
  readonly player: string;
  readonly name: string;
  readonly avatar?: Image;
}

const DISCS: readonly Colour[] = ['moved', 'picked', 'hint', 'mistake', 'movable', 'faded', 'chalk'];

/**
 * Without an avatar, a player has their initial on a disc whose colour is always the same for them. A name such as
 * `._.` has no initial, and gets a scorpion.
 */
export function paintPortrait(
  pen: Pen,
  { player, name, avatar }: Portrait,
  x: number,
  y: number,
  radius: number,
): void {
  const disc = circle(x, y, radius);
  const colour = DISCS[Number(player.slice(-9)) % DISCS.length] ?? 'chalk';
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0];
  pen.fill(disc, colour);
  if (avatar) pen.within(disc, () => pen.photo(avatar, disc));
  else if (initial) pen.write(initial.toUpperCase(), 'rail', { x, y, size: radius });
  else pen.at({ x, y, scale: radius / 130 }, () => paintScorpion(pen, 'rail', colour));
}
