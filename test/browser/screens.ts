// Tours that show each kind of screen to `see`, with as much on it as a real one may have.

import { analyser } from '../../src/play/review/analysis.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { enterByCode, having } from '../support/duels.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { lose, rewind, start, win, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { BOARD_TOURS } from './board-screens.ts';
import { history } from './history-screens.ts';
import { puzzles } from './puzzle-screens.ts';
import { reasons } from './review-screens.ts';
import { setUp } from './set-up-screens.ts';

const NAMES =
  'Alexandria Bartholomew Chiara Dmitri Esperanza Farouk Gwendolyn Hiroshi Ingeborg Joaquim Kwame'.split(' ');
const KINGS = '2H>7 4C>7 7S>6 3C>7 QS>5 7H>1 8H>6 2S>2 6D>1 7D>7'.split(' ').map(move);

/** It has three lines of moves, or two under a notice. */
function isCrowded({ components, content }) {
  const lines = components.filter((row) => row.components[0].label).length - 1;
  return lines > 2 || (lines === 2 && content.split('\n').length > 2);
}

async function board({ rig, me, see }) {
  const turn = (screen, message) => see(screen, message, isCrowded(message));
  await turn('first', await me.run('play'));
  let now = await see('private', await me.run('play', { deal: '5', private: true }));
  await see('preview', await me.pick(now, '5H'));
  now = await me.press(rig.discord.message(now.id), 'board');
  for (const [index, each] of losingLine('5').entries())
    now = await turn(`losing-${index}`, await me.tap(now, [each]));
  await see('replace', await me.press(now, 'newDeal'));
  now = await see('go-back', await me.press(now, 'goBack'));
  now = await see('hint', await me.press(now, 'hint'));
  now = await see('give-up', await me.press(now, 'more', 'giveUp'));
  await see('given-up', await me.press(now, 'giveUp'));

  now = await turn('kings', await me.tap(await me.run('play', { deal: '426', private: true }), KINGS));
  await me.giveUp(await me.press(await see('king-picked', await me.pick(now, 'KS')), 'board'));

  now = await me.run('play', { deal: '5', private: true });
  const line = winningLine('5');
  for (const [index, each] of line.slice(0, 9).entries())
    now = await turn(`move-${index}`, await me.tap(now, [each]));
  now = await see('more', await me.press(await me.tap(now, line.slice(9, -1)), 'more'));
  await see('won', await me.tap(await me.press(now, 'board'), line.slice(-1)));
  now = await me.run('play', { private: true });
  await see('ranked-win', await winByLastTap(rig, me, await turn('daily', await me.run('daily'))));
  now = await turn('star-lost', await me.press(now, 'move:deal', 'undo'));
  now = await see('ask-hint', await me.press(now, 'hint'));
  now = await see('ask-give-up', await me.press(now, 'board', 'more', 'giveUp'));
  await see('two-stars', await winByLastTap(rig, me, await me.press(now, 'board')));
  now = await turn('turn-taken', await me.run('play', { private: true }));
  for (let count = 0; count < 3; count++) now = await me.press(now, 'move:deal', 'undo');
  await see('one-star', await winByLastTap(rig, me, now));
}

async function account({ rig, me, see }) {
  await see('today-new', await me.run('today'));
  await see('settings', await me.run('settings'));
  await see('forget', await me.run('forget'));
  let page = await me.run('help');
  for (const tab of [4, 3, 2, 1]) page = await see(`help-${tab}`, await me.press(page, `help:${tab}`));
  const quick = rig.behind(me);
  await winNew(quick, { difficulty: 'easy' });
  await win(quick, await rewind(quick, await quick.joinDaily()));
  await rewind(quick, await start(quick, { difficulty: 'medium' }), 3);
  await see('today', await me.run('today'));
  await see('replace-turn', await me.press(await me.run('today'), 'dayDeal:hard'));
  await lose(quick, quick.latestBoard(quick.openGames()[0].id));
  await winNew(quick, { difficulty: 'hard' });
  await see('today-done', await me.run('today'));
  // A month of dailies, with every mark that the calendar has.
  for (const rewinds of [0, 3, 1, 0, undefined, 2, 0, 0]) {
    rig.now += DAY;
    const game = await quick.joinDaily();
    await (rewinds === undefined ? lose(quick, game) : win(quick, await rewind(quick, game, rewinds)));
  }
  rig.now += DAY;
  const left = await quick.joinDaily();
  rig.now += 2 * DAY;
  await see('late', await me.run('resume'));
  await win(quick, left);
  await winNew(rig.as(me.user.id, '200', me.user.name));
  await analyser(rig.services)();
  await see('stats', await me.run('stats'));
}

async function community({ rig, me, see, where }) {
  const others = NAMES.map((name) => rig.player(name, where));
  for (const { user } of [me, ...others.slice(0, 8)]) user.avatar = `face${user.name.length}${user.name[0]}`;
  await me.admin('setup', { channel: { channel: where.channelId } });
  await see('shared', await me.run('play', { together: true, deal: '6' }));
  const duel = await see('duel', await me.run('challenge', { friend: others[0].user }));
  const won = await winByLastTap(rig, others[0], await others[0].press(duel, 'accept'));
  const entry = await me.press(duel, 'accept');
  await rig.pass(MINUTE);
  await see('race', rig.discord.message(duel.id));
  await see('your-turn', having(rig.discord.messages(me.actor), 'finished')[0]);
  const lost = await see('duel-lost', await winByLastTap(rig, me, entry));
  await see('duel-result', (await rig.shown(me)).at(-1));
  await see('who', await me.press(lost, 'dare'));
  await see('shared-win', await others[0].press(won, 'share'));
  const post = await me.run('challenge', { closes: 'hour' });
  for (const [index, each] of [...others, me].entries()) {
    const quick = rig.behind(each);
    await winDaily(quick);
    const { game } = await quick.acceptChallenge(
      post.components[0].components[0].custom_id.split(':')[2],
      'agreed',
    );
    if (index < 3) await win(quick, await rewind(quick, game, index));
    else if (index % 3 > 0) await lose(quick, game);
  }
  await rig.pass(HOUR / 2);
  await see('tournament', rig.discord.message(post.id));
  await see('standings', await me.press(rig.discord.message(post.id), 'standings'));
  await see('leaderboard', await me.run('leaderboard'));
  await see('points', await me.run('leaderboard', { by: 'points' }));
  await see('daily-standings', await me.run('daily', { standings: true }));
  await see('season', await me.admin('season'));
  await rig.pass(HOUR);
  await see('podium', rig.discord.messages(me.actor).at(-1));
  await rig.chores.dailies();
  await rig.pass(DAY);
  await see('day-post', rig.discord.messages(me.actor).at(-1));
  await winDaily(rig.behind(others[0]));
  await rig.pass(3 * DAY);
  for (const each of others) await winDaily(rig.behind(each));
  await rig.chores.dailies();
  await rig.pass(DAY);
  await see('monday', rig.discord.messages(me.actor).at(-1));
  for (const each of others) await winDaily(rig.behind(each));
  await rig.pass(MINUTE);
  await see('monday-later', rig.discord.messages(me.actor).at(-1));
  await me.press(await me.admin('season'), 'startSeason');
  await see('season-end', (await rig.shown(me)).at(-1));

  const timed = await see(
    'timed-duel',
    await me.run('challenge', { friend: others[1].user, closes: 'hour' }),
  );
  const guest = me.at({ guildId: '200', channelId: '201' });
  await guest.giveUp(await enterByCode(guest, timed));
  await see('timed-out', (await rig.shown(me, HOUR)).at(-1));
  await me.run('help');
  await see('news', (await rig.shown(me)).at(-1));
}

export const TOURS = { board, reasons, history, account, puzzles, community, setUp, ...BOARD_TOURS };
