// A server that has been set up.
import { textOf } from './player.ts';
import { startRig } from './rig.ts';
import { NOON } from './services.ts';

export const [HOME, PING, CHAMPION] = ['101', '501', '502'];
export const EVERYTHING = { channel: { channel: HOME }, ping: { role: PING }, champion: { role: CHAMPION } };
export const WEDNESDAY = Math.floor(NOON / 86_400_000);

/** It is noon on that Wednesday. */
export async function startHome(options = {}, setUp = EVERYTHING) {
  const rig = await startRig(options);
  const admin = rig.admin();
  const server = rig.discord.server('100');
  if (setUp) await admin.admin('setup', setUp);
  await rig.pass();
  const posts = () => rig.discord.messages(admin.actor).filter(({ cause }) => !cause);
  /** What an admin is told beside the answer to their next command. */
  const told = async () => {
    const { id } = await admin.run('help');
    await rig.bot.idle();
    const last = rig.discord.messages(admin.actor).at(-1);
    return last.id === id ? '' : textOf(last);
  };
  return { rig, admin, server, posts, told };
}

/** The day that a day's post is for. */
export const dayOf = (post) => Number(/dailyStandings:(\d+)/.exec(JSON.stringify(post.components))[1]);

/** The line of a message that has that label. */
export const lineOf = (post, label) =>
  textOf(post)
    .replace(/\u00a0(?![:;!?])/g, ' ')
    .split('\n')
    .find((line) => line.includes(label));
