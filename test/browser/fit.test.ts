// Every screen is on a small phone, from its first line to its last, in every language.
// One language: npm run test:browser -- fit -t "in de". SCREENS=folder keeps a picture of each screen.
import { describe, expect, test } from 'vitest';
import { PLACES, PLAYERS } from '../../src/playground/community.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { startRig } from '../support/rig.ts';
import { openPage } from './chromium.ts';
import { TOURS } from './screens.ts';
import { PHONE } from './shop.ts';

describe.each(Object.entries(LANGUAGES))('in %s', (code, words) => {
  const locale = code === 'en' ? 'en-US' : words.language.locales[0];

  test.each(Object.entries(TOURS))('the screens of %s fit', async (_, tour) => {
    const playground = await startPlayground({
      port: 0,
      firstCommand: 'scorpion play',
      deferralWaitMs: 15_000,
    });
    const rig = await startRig({ playground });
    const [{ guildId, id: channelId }] = PLACES;
    const where = { guildId, channelId, locale };
    rig.discord.server(guildId).locale = locale;
    const me = rig.admin(PLAYERS[0].name, where);
    me.user.id = PLAYERS[0].id;
    const page = await openPage(playground.url, PHONE);
    await page.evaluate(
      (chosen) => sessionStorage.setItem('languages', chosen),
      `{"":"${locale}","${me.user.id}":"${locale}"}`,
    );

    /** A crowded private board may lose the small print at its top, and nothing else. */
    async function see(screen, message, isCrowded = false) {
      await rig.bot.idle();
      for (const other of rig.discord.messages(me.actor)) if (other.id !== message.id) hidden.add(other.id);
      hidden.delete(message.id);
      await page.reload();
      await page.locator('article').waitFor();
      await page.locator('#scroller').evaluate(async (scroller) => {
        await Promise.all([...scroller.querySelectorAll('img')].map((image) => image.decode()));
        scroller.scrollTop = scroller.scrollHeight;
      });
      if (process.env.SCREENS)
        await page.screenshot({ path: `${process.env.SCREENS}/${code}-${screen}.png` });
      const first = isCrowded ? '.content > :not(.subtext), .picture' : '.body';
      const [view, body] = await Promise.all(
        ['#scroller', first].map((part) => page.locator(part).first().boundingBox()),
      );
      expect.soft(Math.max(0, Math.round(view.y - body.y)), `pixels cut from ${code}-${screen}`).toBe(0);
      return message;
    }
    // The page is shown one message at a time, since a tap may change one that is no longer the newest.
    const hidden = new Set();
    await page.route('**/view?*', async (route) => {
      const view = await (await route.fetch()).json();
      await route.fulfill({ json: { ...view, messages: view.messages.filter(({ id }) => !hidden.has(id)) } });
    });
    await tour({ rig, me, see, where });
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
