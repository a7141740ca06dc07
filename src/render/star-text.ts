import { MOST_STARS } from '../engine/grade.ts';

/** Writes stars as `★★☆`. Discord swaps neither sign for an emoji. */
export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(MOST_STARS, '☆');
