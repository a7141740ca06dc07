// The README's animation: one real game, tap by tap, and then the bot's own film of the win.

import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Browser } from 'playwright-core';
import type { Message } from '../../src/stand-in/stand-in.ts';
import { animate, framesOf, type Shot } from './gif.ts';
import { boxOf, openPhone, PHONE_WIDTH } from './phone.ts';
import { controlOf, type Stage } from './stage.ts';

/** The solver's way through this deal reaches Finish in few taps, which keeps the animation short. */
const DEAL = '2386';
const SCALE = 1.5;
/** The view shows this much of the page above and below the board's picture, so that the table never jumps. */
const [ABOVE, BELOW] = [126, 180];
const MS = { opening: 1500, board: 600, tap: 450, rest: 3000 };
/** The film's frames are joined until they last this long, which halves the size of the file. */
const SHORTEST_FRAME_MS = 80;

type Box = Awaited<ReturnType<typeof boxOf>>;

export async function recordPlay(browser: Browser, stage: Stage, playerId: string): Promise<Buffer> {
  const { page, show, hide } = await openPhone(browser, stage.url, SCALE);

  /** Gives a message's photograph, and where on it lie the picture and the button with that label. */
  async function take(message: Message, label?: string) {
    await show(message);
    await page.addStyleTag({ content: `#messages { padding-top: ${ABOVE}px } .cause { display: none }` });
    const picture = await boxOf(page.locator('.picture img'));
    const clip = { x: 0, y: picture.y - ABOVE, width: PHONE_WIDTH, height: ABOVE + picture.height + BELOW };
    const image = await loadImage(await page.screenshot({ clip }));
    const button = label && (await boxOf(page.locator('.button').getByText(label, { exact: true })));
    await hide();
    const canvas = createCanvas(image.width, image.height);
    const context = canvas.getContext('2d');
    context.drawImage(image, 0, 0);
    context.setTransform(SCALE, 0, 0, SCALE, 0, -clip.y * SCALE);
    context.imageSmoothingQuality = 'high';
    const ring = ({ x, y, width, height }: Box): void => {
      Object.assign(context, { strokeStyle: 'white', lineWidth: 3 });
      context.beginPath();
      context.roundRect(x - 2, y - 2, width + 4, height + 4, 8);
      context.stroke();
    };
    return { canvas, context, picture, ringButton: () => button && ring(button) };
  }

  const taps: Awaited<ReturnType<typeof take>>[] = [];
  const player = stage.player(playerId);
  const won = await player.win(await player.run('scorpion play', { deal: DEAL }), async (board, name) => {
    const control = controlOf(board, name);
    taps.push(await take(board, control && 'label' in control ? control.label : undefined));
  });
  const film = won.attachments.find(({ filename }) => filename.endsWith('.gif'));
  if (!film) throw new Error('The win came with no film, since the machine was too busy. Try again.');
  const { canvas, context, picture } = await take(won);

  async function* shots(gif: Buffer): AsyncGenerator<Shot> {
    for (const [index, tap] of taps.entries()) {
      yield { canvas: tap.canvas, ms: index === 0 ? MS.opening : MS.board };
      tap.ringButton();
      yield { canvas: tap.canvas, ms: MS.tap };
    }
    let [ms, isFirst] = [0, true];
    for (const frame of framesOf(gif)) {
      // The first frame is the result, for those who have turned GIFs off.
      if (!isFirst) ms += frame.ms;
      isFirst = false;
      if (ms < SHORTEST_FRAME_MS) continue;
      context.drawImage(frame.canvas, picture.x, picture.y, picture.width, picture.height);
      yield { canvas, ms: Math.min(ms, MS.rest) };
      ms = 0;
    }
  }
  return animate(shots(film.data));
}
