// A board or a chart as part of a post.

import type { Preferences } from '../../play/index.ts';
import { type Chart, drawChart } from '../../render/chart.ts';
import { drawBoard } from '../../render/draw.ts';
import type { Scene, Theme } from '../../render/scene.ts';
import { altText, boardText } from '../../render/text.ts';
import type { Words } from '../../words/index.ts';
import type { Picture } from '../transport/post.ts';
import type { Post } from './post.ts';
import { lines, smallPrint } from './text.ts';

/** Which can also be told in words. */
export interface Illustration extends Picture {
  text(): string;
}

const withText = (words: Words, drawn: Omit<Picture, 'standIn'>, text: () => string): Illustration => ({
  ...drawn,
  isQuick: true,
  text,
  standIn: () => lines(text(), smallPrint(words.picture.notAttached)),
});

export const boardPicture = (words: Words, scene: Scene, theme: Theme, draw = drawBoard): Illustration =>
  withText(
    words,
    {
      file: () => ({ name: 'board.png', data: draw(scene, theme, words.picture.labels) }),
      altText: () => altText(words, scene),
    },
    () => boardText(words, scene),
  );

export const chartPicture = (words: Words, chart: Chart, theme: Theme, text: string): Illustration =>
  withText(
    words,
    {
      file: () => ({ name: 'board.png', data: drawChart(chart, theme, words.picture.labels) }),
      altText: () => text,
    },
    () => text,
  );

/** Some text and a picture, which is told in words if the player prefers that. */
export const illustrated = (content: string, picture: Illustration, preferences: Preferences): Post =>
  preferences.textBoard ? { content: lines(content, picture.text()) } : { content, picture };
