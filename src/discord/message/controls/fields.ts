// What a control's id is made of.
import { z } from 'zod';
import { parseMove } from '../../../engine/notation.ts';

export const id = z.string().regex(/^[0-9a-z]+$/);
export const count = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
export const flag = z.enum(['0', '1']).transform((bit) => bit === '1');
export const user = z.string().regex(/^\d+$/);
export const deal = z.string().regex(/^[1-9]\d{0,19}$/);
export const move = z.string().refine((text) => parseMove(text).ok);
export const game = { id, revision: count };
/** Tells apart the buttons of one message that lead to the same place. */
export const button = id;

/** What a quick second tap on a control means; see taps.ts. */
export type TapKind = 'plain' | 'stepping' | 'posting';

const ofKind =
  (kind: TapKind) =>
  <Shape extends z.ZodRawShape>(shape: Shape): { kind: TapKind; fields: z.ZodObject<Shape> } => ({
    kind,
    fields: z.object(shape),
  });

export const plain = ofKind('plain');
/** It is meant to be tapped again and again. */
export const stepping = ofKind('stepping');
/** It puts a new message in the channel, and its own button does not change at once. */
export const posting = ofKind('posting');
