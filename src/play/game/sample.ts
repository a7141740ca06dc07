import { openingOf } from '../../engine/deal.ts';
import { mask, type View } from '../../engine/position.ts';

/** The sample board that illustrates the rules and the settings. */
export const SAMPLE: View = mask(openingOf('5'));
