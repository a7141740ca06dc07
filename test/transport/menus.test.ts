// Whether Discord keeps the files of a message that is updated with no list of them is unknown, so both are tried.
import { describe, expect, test } from 'vitest';
import { picture, player, rows, startTransport } from './rig.ts';

const BOARD = { content: 'Board', picture, rows };
const NOTE = { content: 'Not now', private: true };

describe.each([true, false])('where updatesKeepFiles is %s', (updatesKeepFiles) => {
  async function startBoard() {
    const rig = await startTransport({ updatesKeepFiles });
    const { message } = await rig.ask((responder) => responder.post(BOARD));
    expect(message.attachments).toHaveLength(1);
    const choose = (answer) => {
      rig.answer = answer;
      return rig.discord.select(player, message, 'menu', 'choice');
    };
    return { rig, message, choose, files: () => rig.discord.message(message.id).attachments };
  }

  test('the stand-in treats an update with no list of files that way', async () => {
    const { message, choose, files } = await startBoard();
    await choose((_responder, interaction) => interaction.update({ content: 'Changed' }));
    expect(files()).toEqual(updatesKeepFiles ? message.attachments : []);
  });

  test('a menu that is answered by a note is reset, and its board keeps the picture', async () => {
    const { rig, message, choose, files } = await startBoard();
    const outcome = await choose((responder) => responder.post(NOTE));
    expect(outcome).toMatchObject({ callback: 7, message: { content: NOTE.content } });
    expect([files(), rig.discord.refusals]).toEqual([message.attachments, []]);
  });

  test('a board keeps its picture while a slow choice is worked out', async () => {
    const { message, choose, files } = await startBoard();
    let meanwhile = [];
    await choose(async (responder) => {
      await responder.acknowledge();
      meanwhile = files();
      await responder.update(BOARD);
    });
    expect(meanwhile).toEqual(message.attachments);
    expect(files()).toHaveLength(1);
  });

  test.each([false, true])(
    'a choice on a picture that has been replaced is answered, and leaves the new one (refusalsUseUp: %s)',
    async (refusalsUseUp) => {
      const { rig, message, choose, files } = await startBoard();
      rig.server.refusalsUseUp = refusalsUseUp;
      const newer = await rig.ask((responder) => responder.update(BOARD), { on: message });
      const outcome = await choose(async (responder) => {
        await responder.acknowledge();
        await responder.post(NOTE);
      });
      expect(outcome).toMatchObject({ failed: false, message: { content: NOTE.content } });
      expect([files(), rig.logs]).toEqual([newer.message.attachments, []]);
    },
  );
});
