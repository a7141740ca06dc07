// The set-up panel with as much on it as a real one may have, for fit.test.ts.
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { winNew } from '../support/plays.ts';

export async function setUp({ rig, me, see, where }) {
  const server = rig.discord.server(where.guildId);
  server.channel(where.channelId, { name: 'scorpion-solitaire' });
  const [ping, champion] = ['Daily players', 'Weekly champion'].map((name, index) => ({
    role: server.role(`50${index}`, { name }).id,
  }));
  await winNew(rig.behind(me));
  let panel = await see('set-up-new', await me.admin('setup'));
  panel = await see('set-up-no-channel', await me.pickFrom(panel, 'setUpPick:ping', ping));
  panel = await me.pickFrom(panel, 'setUpPick:champion', champion);
  panel = await me.pickFrom(panel, 'setUpPick:channel', { channel: where.channelId });
  panel = await see('set-up-full', await me.press(await me.select(panel, '22'), 'setUpQuiet'));
  await see('set-up-language', await me.press(panel, 'setUpLanguages'));

  server.role(ping.role, { mentionable: false });
  await see('set-up-warning', await me.admin('setup'));
  server.channel(where.channelId, { botPermissions: PERMISSION.invited & ~PERMISSION.attachFiles });
  await see('set-up-warnings', await me.admin('setup'));
  await rig.behind(me).reportPingTrouble('no-permission');
  server.channel(where.channelId, { botPermissions: undefined });
  server.role(ping.role, { mentionable: true });
  await see('set-up-trouble', await me.press(await me.admin('setup'), 'setUpQuiet'));
}
