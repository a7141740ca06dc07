import { drawBoard } from '../../render/draw.ts';
import type { Scene, Theme } from '../../render/scene.ts';
import { altText, boardText } from '../../render/text.ts';

export interface Picture {
  readonly scene: Scene;
  readonly theme: Theme;
}

export const pngOf = ({ scene, theme }: Picture): Promise<Buffer> => drawBoard(scene, theme);

/** For a screen reader. */
export const altTextOf = ({ scene }: Picture): string => altText(scene.view);

/** What stands in the message when the picture cannot. */
export const textOf = ({ scene }: Picture): string => boardText(scene);
