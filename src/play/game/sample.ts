import { openingOf } from '../../engine/deal.ts';
import { mask, type View } from '../../engine/position.ts';

/** The board that the rules and the settings are shown on. */
export const SAMPLE: View = mask(openingOf('5'));
