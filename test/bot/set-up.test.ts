// The panel of `/scorpion-admin setup`.
import { expect, test } from 'vitest';
import { parseControl } from '../../src/discord/message/custom-id.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { CHAMPION, EVERYTHING, HOME, PING, startHome } from '../support/home.ts';
import { controlsOf, labelsOf, textOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const said = words.setUp;
const { because } = words.refusals;
const NOTHING = { channel: null, ping: null, champion: null, quiet: false, hour: 0, language: null };

/** What each menu of the panel shows while it is closed. */
const shownIn = (panel) =>
  controlsOf(panel)
    .filter(({ label }) => !label)
    .map((menu) => menu.default_values?.[0]?.id ?? menu.options?.find((option) => option.default).value);

/** Makes a choice that is to be refused, and gives the note that follows with the panel as it is left. */
async function refused(rig, admin, panel, part, choice) {
  await admin.pickFrom(panel, `setUpPick:${part}`, choice);
  await rig.bot.idle();
  return { note: textOf(rig.discord.messages(admin.actor).at(-1)), redrawn: rig.discord.message(panel.id) };
}

test('an owner gets the first post with one pick, and sets all the rest by tapping', async () => {
  const { rig, admin, posts } = await startHome({ polyglot: true }, null);
  let panel = await admin.admin('setup');
  expect([panel.visibleTo, shownIn(panel)]).toEqual([admin.user.id, [undefined, '0', undefined, undefined]]);
  for (const part of ['ping', 'champion', 'quiet'])
    expect(textOf(panel)).toContain(`${said.parts[part]({ value: said.off })}\n-# ${said.does[part]}`);

  panel = await admin.pickFrom(panel, 'setUpPick:channel', { channel: HOME });
  await rig.pass();
  expect(posts()).toHaveLength(1);

  panel = await admin.pickFrom(panel, 'setUpPick:ping', { role: PING });
  panel = await admin.pickFrom(panel, 'setUpPick:champion', { role: CHAMPION });
  panel = await admin.press(await admin.select(panel, '9'), 'setUpQuiet', 'setUpLanguages');
  panel = await admin.select(panel, 'de');
  const chosen = { channel: HOME, ping: PING, champion: CHAMPION, quiet: true, hour: 9, language: 'de' };
  expect(rig.behind(admin).setUp()).toEqual(chosen);
  expect(shownIn(panel)).toEqual([HOME, '9', PING, CHAMPION]);
  const values = {
    channel: `<#${HOME}>`,
    ping: `<@&${PING}>`,
    champion: `<@&${CHAMPION}>`,
    quiet: said.on,
    language: LANGUAGES.de.language.name,
  };
  for (const [part, value] of Object.entries(values))
    expect(textOf(panel)).toContain(said.parts[part]({ value }));
  expect(textOf(panel)).toContain(said.does.channel({ when: `<t:${(rig.now + 21 * HOUR) / 1000}:t>` }));
  expect([rig.discord.messages(admin.actor).length, panel.pings]).toEqual([2, []]);
});

test('clearing a picker turns its part off, even once the bot has left the server', async () => {
  const { rig, admin, server, posts } = await startHome(
    { refusals: [10004] },
    { ...EVERYTHING, quiet: true, language: 'en' },
  );
  let panel = await admin.admin('setup');
  server.hasBot = false;
  for (const part of ['ping', 'champion', 'channel'])
    panel = await admin.pickFrom(panel, `setUpPick:${part}`, null);
  await admin.select(await admin.press(panel, 'setUpQuiet', 'setUpLanguages'), 'server');
  expect(rig.behind(admin).setUp()).toEqual(NOTHING);
  server.hasBot = true;
  await rig.pass(DAY);
  expect(posts()).toHaveLength(1);
});

test.each(['100', '300'])(
  'a pick is checked as an option is, and a refused one is taken back, in server %s',
  async (guildId) => {
    const rig = await startRig();
    const admin = rig.admin('Admin', { guildId, channelId: '8' });
    const server = rig.discord.server(guildId);
    server.channel('9', { botPermissions: PERMISSION.viewChannel });
    server.role('7', { position: 11 });
    let panel = await admin.admin('setup', { ping: { role: PING } });
    const lesser = admin.at({ permissions: PERMISSION.member | PERMISSION.manageServer });

    for (const [who, part, choice, why] of [
      [admin, 'channel', { channel: '9' }, said.cannotPost({ channel: '<#9>', missing: ['send'] })],
      [admin, 'ping', { role: '7' }, said.roleFaults['too-high']({ part: 'ping', role: '<@&7>' })],
      [admin, 'champion', { role: PING }, because['same-role']],
      [lesser, 'champion', { role: CHAMPION }, because['not-role-manager']],
    ]) {
      const { note, redrawn } = await refused(rig, who, panel, part, choice);
      expect(note).toContain(why);
      expect(note).toBe(textOf(await who.admin('setup', { [part]: choice })));
      expect(shownIn(redrawn)).toEqual([undefined, '0', PING, undefined]);
      // The desktop app forgets a picker's choice only if its id changes.
      expect(controlsOf(redrawn)[0].custom_id).not.toBe(controlsOf(panel)[0].custom_id);
      panel = redrawn;
    }
    expect(rig.behind(admin).setUp()).toEqual({ ...NOTHING, ping: PING });
  },
);

test('each tap checks afresh that its admin still manages the server', async () => {
  const { rig, admin } = await startHome();
  const panel = await admin.admin('setup');
  const languages = await admin.press(await admin.admin('setup'), 'setUpLanguages');
  const before = rig.behind(admin).setUp();
  const former = admin.at({ permissions: PERMISSION.member | PERMISSION.manageRoles });
  const answers = [
    await former.pickFrom(panel, 'setUpPick:channel', { channel: '9' }),
    await former.pickFrom(panel, 'setUpPick:ping', null),
    await former.pickFrom(panel, 'setUpPick:champion', { role: '7' }),
    await former.select(panel, '9'),
    await former.press(panel, 'setUpQuiet'),
    await former.press(panel, 'setUpLanguages'),
    await former.select(languages, 'fr'),
    await former.press(languages, 'setUp'),
  ];
  expect(new Set(answers.map(textOf))).toEqual(new Set([because['not-admin']]));
  expect(rig.behind(admin).setUp()).toEqual(before);
});

test('the panel ends on the latest state when a slow pick is overtaken by another', async () => {
  const { rig, admin } = await startHome({}, null);
  const panel = await admin.admin('setup');
  const hold = rig.discord.holdNext('member');
  const slow = admin.press(await admin.press(panel, 'setUpLanguages'), 'setUp');
  await hold.sent;
  await rig.behind(admin).changeSetUp({ hour: 7 });
  hold.release();
  expect(shownIn(await slow)[1]).toBe('7');
});

test('a deleted role is turned off when the panel finds it, since no picker could clear it', async () => {
  const { rig, admin, server } = await startHome();
  server.deleteRole(PING);
  const panel = await admin.admin('setup');
  expect(textOf(panel)).toContain(said.roleFaults.gone({ part: 'ping', role: `<@&${PING}>` }));
  expect([shownIn(panel), rig.behind(admin).setUp().ping]).toEqual([[HOME, '0', undefined, CHAMPION], null]);
  expect(textOf(await admin.admin('setup'))).not.toContain('⚠️');
});

test('the hour is given in the bot’s time zone, and the panel says what waits for a channel', async () => {
  const { admin } = await startHome({ timeZone: 'Europe/Berlin' }, null);
  const panel = await admin.select(await admin.admin('setup'), '9');
  expect(controlsOf(panel)[1].options[9].label).toContain(
    said.postAt({ time: '09:00', timeZone: 'Europe/Berlin' }),
  );
  expect(controlsOf(panel)[1].options[0].label).toContain('00:30');
  expect(textOf(panel)).toContain(said.needsChannel);
  expect(labelsOf(panel)).toEqual([said.turnQuiet.on, said.choose.language]);
});

test.each([
  ['v1:setUpPick:ping:77', ['501'], { part: 'ping', drawing: '77', choice: '501' }],
  ['v1:setUpPick:channel:77', [''], { part: 'channel', drawing: '77' }],
  ['v1:setUpHour', ['23'], { hour: 23 }],
  ['v1:setUpHour', ['24'], undefined],
  ['v1:setUpHour', [''], undefined],
  ['v1:setUpQuiet:1', [], { quiet: true }],
  ['v1:setUpLanguage', ['pt-BR'], { language: 'pt-BR' }],
  ['v1:setUpLanguages', [], {}],
  ['v1:setUp', [], {}],
])('%s with %j means %j', (id, chosen, fields) => {
  expect(parseControl(id, chosen)?.fields).toEqual(fields);
});
