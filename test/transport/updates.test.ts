import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Updates } from '../../src/discord/transport/updates.ts';
import { picture, player, rows, startTransport } from './rig.ts';

/** A message that counts its clicks, with a record of every count that it has shown. */
async function startCounter(options) {
  const rig = await startTransport({ deferralWaitMs: 1, ...options });
  const { message } = await rig.ask();
  const counter = { clicks: 0, shown: [] };
  rig.answer = (responder) => responder.update({ content: String(++counter.clicks), rows, picture });
  rig.discord.watch(() => {
    const count = Number(rig.discord.message(message.id).content);
    if (count && count !== counter.shown.at(-1)) counter.shown.push(count);
  });
  const click = (id = '1') => rig.discord.click({ ...player, user: { id, name: id } }, message, 'go');
  const heard = (count) => expect.poll(() => counter.clicks, { interval: 1, timeout: 30_000 }).toBe(count);
  return { ...rig, message, shown: counter.shown, click, heard };
}

test.each([{ status: 500 }, { status: 429 }, { status: 'hang' }, { status: 'reset', applied: true }])(
  'an answer that is sent again after %j never covers a newer one',
  async (fault) => {
    const { discord, bot, click, shown, logs } = await startCounter();
    discord.failNext('callback', fault);
    const slow = click();
    await discord.until(() => discord.requests.callback === 2);
    const outcomes = await Promise.all([slow, click()]);
    await bot.idle();
    expect([shown, outcomes.map(({ failed }) => failed), logs]).toEqual([[1, 2], [false, false], []]);
  },
);

test('a crowd behind a slow answer is all answered, with one more upload between them', async () => {
  const { discord, bot, click, heard, shown } = await startCounter();
  const hold = discord.holdNext('callback');
  const first = click();
  await hold.sent;
  const crowd = [...'23456'].map(click);
  await heard(6);
  hold.release();
  const outcomes = await Promise.all([first, ...crowd]);
  await bot.idle();
  expect(shown).toEqual([1, 6]);
  expect(outcomes.filter(({ failed }) => failed)).toEqual([]);
});

test("a slow edit with the bot's own token never covers a later click's answer", async () => {
  const { discord, bot, channels, message, click, heard, shown } = await startCounter();
  const hold = discord.holdNext('channelEdit');
  const edit = channels.edit(player.channelId, message.id, { content: '-1', rows });
  await hold.sent;
  const clicked = click();
  await heard(1);
  hold.release();
  await Promise.all([edit, clicked, bot.idle()]);
  expect(shown).toEqual([-1, 1]);
});

test('a slow answer holds up no other message', async () => {
  const { discord, bot, click } = await startCounter();
  const hold = discord.holdNext('callback');
  const slow = click();
  await hold.sent;
  const { message } = await discord.command(player, 'try');
  expect((await discord.click(player, message, 'go')).message.content).toBe('3');
  hold.release();
  await Promise.all([slow, bot.idle()]);
});

test('however updates overlap or fail, a message only goes forwards, and holds what each caller is told', () =>
  fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(fc.boolean(), { maxLength: 8 }), async (scheduler, fates) => {
      const updates = new Updates();
      const shown = [0];
      let count = 0;
      const calls = fates.map(async (fails) => {
        await scheduler.schedule(Promise.resolve());
        const own = ++count;
        const send = async (post) => {
          await scheduler.schedule(nextTurn());
          if (fails) throw new Error('Refused');
          shown.push(post.count);
        };
        await updates.show('1', { count: own }, send).then(
          () => expect(shown.at(-1)).toBeGreaterThanOrEqual(own),
          () => expect(fails).toBe(true),
        );
      });
      await scheduler.waitFor(Promise.all(calls));
      expect(shown).toEqual(shown.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  ));

test('a menu that is answered by a new message is reset, and its own message stays as it was', async () => {
  const rig = await startTransport();
  const { message } = await rig.ask();
  rig.answer = (responder) => responder.post({ content: 'Not now', private: true });
  const choose = () => rig.discord.select(player, message, 'menu', 'choice');
  const note = { content: 'Not now', visibleTo: player.user.id };
  expect(await choose()).toMatchObject({ callback: 7, message: note });
  expect(rig.discord.message(message.id)).toMatchObject({ content: 'Hello', components: rows, edits: 1 });

  rig.discord.deleteMessage(message.id);
  expect(await choose()).toMatchObject({ callback: 4, message: note });
});
