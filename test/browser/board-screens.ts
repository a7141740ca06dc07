// Tours of the boards that have the most to fit: a duel's, those around a loss, and those told as text.
import { losingLine, winningLine } from '../support/lines.ts';
import { BEFORE_A_LOCKING_DEAL, locksOn } from '../support/losses.ts';
import { controlsOf, namesOf } from '../support/player.ts';
import { playLine, rewind, start, win } from '../support/plays.ts';

/** Takes Go back whenever it is offered, and otherwise the first move that has no mark. */
async function stumble({ rig, me, see }, name, deal, goBacks) {
  const quick = rig.behind(me);
  let now = await me.run('play', { deal, private: true });
  for (let turn = 0, left = goBacks, sinceBack = Infinity; left >= 0; turn++) {
    const names = namesOf(now);
    const moves = controlsOf(now).filter(({ label, custom_id }) => label && custom_id.includes(':move:'));
    const next = moves.find(({ label }) => !label.includes('(')) ?? moves[0];
    if (names.includes('goBack')) left--;
    now = await me.press(now, names.includes('goBack') ? 'goBack' : `move:${next.custom_id.split(':')[4]}`);
    sinceBack = names.includes('goBack') ? 0 : sinceBack + 1;
    if (sinceBack < 2) await see(`${name}-${turn}`, now);
  }
  await quick.giveUp(quick.openGames()[0]);
}

async function wayBack(tour) {
  const { rig, me, see } = tour;
  const quick = rig.behind(me);
  await stumble(tour, 'tried', '58', 1);
  await stumble(tour, 'all-tried', '112652806', 2);
  await playLine(quick, await start(quick, { deal: '221' }), BEFORE_A_LOCKING_DEAL);
  const now = await see('made-private', await me.run('play', { deal: '221', private: true }));
  await see('undone-lock', await me.press(now, 'move:deal', 'undo'));
  await quick.giveUp(quick.openGames()[0]);

  const { deal, moves } = locksOn(200).find(({ lock }) => lock?.links.length === 6);
  await playLine(quick, await start(quick, { deal, private: true }), moves);
  await see('why', await me.press(await see('six-links', await me.run('resume')), 'why'));
}

async function text(tour) {
  const { rig, me, see } = tour;
  await rig.behind(me).setPreference('textBoard', true);
  let now = await see('text', await me.run('play', { deal: '5', private: true }));
  for (const [index, each] of winningLine('5').entries()) {
    now = await me.tap(now, [each]);
    // The early turns have the longest columns and the most moves.
    if (index < 9 || index % 8 === 4) await see(`text-${index}`, now);
  }
  now = await me.tap(await me.run('play', { deal: '5', private: true }), losingLine('5'));
  await see('text-dead-end', now);
  await me.giveUp(now);
  await stumble(tour, 'text-tried', '58', 1);
}

async function duel({ rig, me, see, where }) {
  const rival = rig.player('Bartholomew', where);
  await rig.behind(me).setPreference('privateGames', true);
  const post = await rival.run('challenge', { deal: '5', friend: me.user });
  const now = await see('against', await me.press(await me.press(post, 'accept'), 'move'));
  await rival.press(post, 'accept');
  const theirs = rig.behind(rival);
  const game = await rewind(theirs, theirs.latestBoard(theirs.openGames()[0].id));
  await win(theirs, game);
  await see('more-in-duel', await me.press(await see('to-beat', await me.move(now)), 'more'));
}

export const BOARD_TOURS = { 'a duel': duel, 'the way back': wayBack, 'the text board': text };
