// A control's id is made of these fields.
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
/**
 * Discord refuses a message in which two ids are the same. This field tells apart two buttons that lead to
 * the same page, and no handler reads it.
 */
export const button = id;

/**
 * A control's kind decides whether a quick second tap on it is obeyed or ignored. The rules are in `taps.ts`.
 */
export type TapKind = 'plain' | 'stepping' | 'posting';

const ofKind =
  (kind: TapKind) =>
  <Shape extends z.ZodRawShape>(shape: Shape): { kind: TapKind; fields: z.ZodObject<Shape> } => ({
    kind,
    fields: z.object(shape),
  });

export const plain = ofKind('plain');
/** A stepping control, such as Undo or Next, is meant to be tapped several times in a row. */
export const stepping = ofKind('stepping');
/** A posting control sends a new message and stays as it was, so an impatient player may tap it again. */
export const posting = ofKind('posting');
