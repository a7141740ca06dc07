import { expect, test } from 'vitest';
import { MINUTE } from '../../src/support/clock.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { textOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const { de, es, fr } = LANGUAGES;
const titleIn = ({ common }) => common.titles.deal({ deal: '5' });

test('a board, its picture and its alt text follow the player’s language in Discord, or else English', async () => {
  const rig = await startRig({ polyglot: true });
  const pictures = new Set();
  const locales = { 'es-419': es, 'pt-BR': LANGUAGES['pt-BR'], fr, de, ja: words };
  for (const [locale, language] of Object.entries(locales)) {
    const board = await rig.player('Kim', { locale }).run('play', { deal: '5' });
    expect(textOf(board)).toContain(titleIn(language));
    expect(board.attachments[0].description).toContain(language.picture.altBoard);
    pictures.add(board.attachments[0].data.toString('base64'));
  }
  expect(pictures.size).toBe(
    new Set(Object.values(locales).map(({ picture }) => picture.labels.reserve)).size,
  );
});

test('the setting overrides Discord’s language at once and everywhere, until it is put back or erased', async () => {
  const player = (await startRig({ polyglot: true })).player('Kim', { locale: 'fr' });
  const speaks = async (who, language) =>
    expect(textOf(await who.run('resume'))).toBe(language.board.resume.none);
  const settings = await player.select(await player.run('settings'), 'de');
  expect(textOf(settings)).toContain(de.account.settingsHeading);
  await speaks(player.at({ guildId: '200', channelId: '201' }), de);

  expect(textOf(await player.select(settings, 'auto'))).toContain(fr.account.settingsHeading);
  await speaks(player, fr);

  await player.select(await player.run('settings'), 'es');
  await player.press(await player.run('forget'), 'forget:1');
  await speaks(player, fr);
});

test('a challenge’s post is in the server’s language, and the game that it deals in the player’s', async () => {
  const rig = await startRig({ polyglot: true });
  rig.discord.server('100').locale = 'es-ES';
  const kim = rig.player('Kim', { locale: 'de' });
  const post = await kim.run('challenge', { deal: '5' });
  expect(textOf(post)).toContain(es.challenge.toAll({ name: 'Kim' }));
  expect(textOf(await kim.press(post, 'accept'))).toContain(titleIn(de));

  await rig.admin().admin('setup', { language: 'fr' });
  await rig.pass(MINUTE);
  expect(textOf(rig.discord.message(post.id))).toContain(fr.challenge.toAll({ name: 'Kim' }));
});

test('every description of a command is registered in each of Discord’s locales that we serve', async () => {
  const { discord } = await startRig();
  const play = discord.commands[0].options.find(({ name }) => name === 'play');
  expect(play.description_localizations).toEqual({
    'es-ES': es.commands.play.about,
    'es-419': es.commands.play.about,
    'pt-BR': LANGUAGES['pt-BR'].commands.play.about,
    fr: fr.commands.play.about,
    de: de.commands.play.about,
  });
});
