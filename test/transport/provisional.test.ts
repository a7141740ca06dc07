import { expect, test } from 'vitest';
import { picture, player, rows, startTransport } from './rig.ts';

const NOTE = { content: 'Coming', private: true, provisional: true };
const STARTS = {
  'the first answer': () => undefined,
  'after a deferral': (responder) => responder.acknowledge(),
};
const CASES = ['command', 'click'].flatMap((kind) =>
  Object.keys(STARTS).flatMap((start) => [true, false].map((isPrivate) => [kind, start, isPrivate])),
);

test.each(CASES)(
  "a %s's provisional note, %s, gives way to a post with private: %s",
  async (kind, start, isPrivate) => {
    const { discord, ask, logs } = await startTransport();
    const { message } = await ask();
    async function answer(responder) {
      await STARTS[start](responder);
      await Promise.all([
        responder.post(NOTE),
        responder.post({ content: 'Here', picture, rows, private: isPrivate }),
        responder.post({ content: 'Also', private: true }),
      ]);
    }
    await ask(answer, { on: kind === 'click' ? message : undefined });
    expect(discord.messages(player)).toMatchObject([
      { content: 'Hello' },
      { content: 'Here', attachments: [{}], components: rows, visibleTo: isPrivate ? '1' : undefined },
      { content: 'Also' },
    ]);
    expect(logs).toEqual([]);
  },
);

test('a note that is gone by then loses nothing', async () => {
  const { discord, ask, contents } = await startTransport();
  await ask(async (responder) => {
    await responder.post(NOTE);
    discord.deleteMessage(discord.messages(player)[0].id);
    await responder.post({ content: 'Here', private: true });
  });
  expect(contents()).toEqual(['Here']);
});
