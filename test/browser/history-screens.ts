// A tour of history and of an admin's list of wins, with the longest lines that they may have.
import { DAY } from '../../src/support/clock.ts';
import { optionsOf } from '../support/player.ts';
import { loseNew, rewind, start, win, winNew } from '../support/plays.ts';

export async function history({ rig, me, see, where }) {
  const quick = rig.behind(me);
  await winNew(quick, { deal: '5' });
  // Late dailies with hints and rewinds have the most to say.
  for (let count = 0; count < 5; count++) {
    const game = await rewind(quick, await quick.joinDaily(), 12);
    await quick.hint(game);
    rig.now += 2 * DAY;
    await win(quick, quick.latestBoard(game.id));
  }
  await rig.as('9').joinDaily();
  rig.now += 2 * DAY;
  for (let count = 0; count < 5; count++) await (count % 2 ? loseNew : winNew)(quick);
  await rig.chores.coach();

  const open = async (screen, list, index) =>
    me.press(await see(screen, await me.select(list, optionsOf(list)[index].value)), 'history');
  let list = await open('history-lost', await open('history-won', await me.run('history'), 0), 1);
  list = await open('history-late', await see('history', await me.press(list, 'history:1')), 0);
  await see('history-missed', await me.press(list, 'missedDailies'));

  const suspect = rig.player('Maximiliana Wolkenstein-Rodenegg', where);
  const theirs = rig.behind(suspect);
  for (let count = 0; count < 9; count++)
    await win(theirs, await rewind(theirs, await start(theirs, { difficulty: 'medium' }), 3));
  const wins = await me.press(await me.admin('wins', { player: suspect.user }), 'wins:1');
  const voided = await see('wins-voided', await me.select(wins, optionsOf(wins)[1].value));
  await see('wins', await me.press(voided, 'wins:0', 'wins:1'));
}
