// This file estimates how much room a board takes on a phone of 360×640. test/browser/fit.test.ts checks the
// real thing.
import { ComponentType } from 'discord.js';
import type { Button, Post } from '../message/post.ts';

/** All sizes are in pixels. */
const ROOM = { width: 288, height: 510 };
const TEXT = { letter: 8, line: 22 };
const SMALL_PRINT = { letter: 6.1, line: 18 };
const BUTTON = { letter: 7, padding: 24, gap: 8, line: 38 };
const HEIGHT = { picture: 258, menu: 46, privateNotice: 28 };

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function textHeight(line: string): number {
  const { letter, line: height } = line.startsWith('-# ') ? SMALL_PRINT : TEXT;
  const shown = line.replace(/^-# |[*`\\]|\ufe0e/g, '');
  return Math.ceil((shown.length * letter) / ROOM.width) * height;
}

/** Puts buttons on as few lines as will hold them, with at most `most` on each. */
export function buttonLines(buttons: readonly Button[], most = Infinity): Button[][] {
  const widthOf = (line: readonly Button[]): number =>
    sum(line.map(({ label = '' }) => label.length * BUTTON.letter + BUTTON.padding + BUTTON.gap)) -
    BUTTON.gap;
  const lines: Button[][] = [];
  for (const each of buttons) {
    const line = lines.at(-1);
    if (line && line.length < most && widthOf([...line, each]) <= ROOM.width) line.push(each);
    else lines.push([each]);
  }
  return lines;
}

/** Says whether a post fits on the screen without scrolling. It assumes that no row of buttons wraps. */
export function fitsOnPhone({ content = '', picture, rows = [], private: isPrivate }: Post): boolean {
  const heights = [
    ...content.split('\n').map(textHeight),
    ...rows.map(({ components: [first] }) =>
      first?.type === ComponentType.Button ? BUTTON.line : HEIGHT.menu,
    ),
    picture ? HEIGHT.picture : 0,
    isPrivate ? HEIGHT.privateNotice : 0,
  ];
  return sum(heights) <= ROOM.height;
}
