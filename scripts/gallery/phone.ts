// Photographs messages on the playground's page, at the width of a small phone.

import type { Browser, Locator } from 'playwright-core';
import type { Message } from '../../src/stand-in/stand-in.ts';
import { framesOf } from './gif.ts';

export const PHONE_WIDTH = 360;

/** Leaves only the messages on the page, from its top down. */
const ONLY_MESSAGES = `
  aside, #welcome, #composer { display: none !important }
  body { grid-template: 1fr / 1fr !important }
  article { margin: 0 !important; padding-block: 10px !important }`;

export function pictureOf({ attachments, content }: Message): Buffer {
  if (!attachments[0]) throw new Error(`There is no picture on: ${content}`);
  if (!attachments[0].filename.endsWith('.gif')) return attachments[0].data;
  // A win's film opens on the win's own picture.
  const [first] = framesOf(attachments[0].data);
  return first?.canvas.toBuffer('image/png') ?? attachments[0].data;
}

export async function boxOf(part: Locator) {
  const box = await part.boundingBox();
  if (!box) throw new Error(`${part} is not on the page.`);
  return box;
}

/** `scale` is the number of a photograph's pixels to each of the page's. */
export async function openPhone(browser: Browser, url: string, scale: number) {
  const page = await browser.newPage({
    viewport: { width: PHONE_WIDTH, height: 900 },
    deviceScaleFactor: scale,
    timezoneId: 'UTC',
    bypassCSP: true,
  });

  /** Puts one message on the page, by itself and with its picture held still. */
  async function show(message: Message): Promise<void> {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.route('**/view?*', async (route) => {
      const view: { messages: { id: string }[] } = await (await route.fetch()).json();
      await route.fulfill({
        json: { ...view, messages: view.messages.filter(({ id }) => id === message.id) },
      });
    });
    await page.route('**/attachment?*', (route) =>
      route.fulfill({ contentType: 'image/png', body: pictureOf(message) }),
    );
    await page.goto(url);
    await page.addStyleTag({ content: ONLY_MESSAGES });
    await page.locator('article').waitFor();
  }

  /** Leaves the page, which would otherwise go on asking for every change to the chat. */
  async function hide(): Promise<void> {
    await page.goto('about:blank');
  }

  async function photograph(message: Message): Promise<Buffer> {
    await show(message);
    const png = await page.locator('article').screenshot();
    await hide();
    return png;
  }

  return { page, show, hide, photograph };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;
