// A tour of a review's screens, with the longest reasons that a search of 4,000 deals found.
import { losingLine, winningLine } from '../support/lines.ts';
import { controlsOf } from '../support/player.ts';
import { playLine, start } from '../support/plays.ts';
import { move } from '../support/positions.ts';

/** Each line loses at its last move. */
const LOSSES = {
  'six-links': ['37', '4C>6 5D>2 TS>4 9D>1 9H>1 4H>2 5H>1 7C>5 9S>4 KC>7 AD>2 TD>2 deal'],
  'moves-ahead': [
    '2247',
    '7D>2 4H>5 8D>4 5H>6 6H>1 8H>5 6S>3 JS>3 2S>5 6D>4 4D>2 2H>7 8C>3 7H>5 KC>6 3H>5 AS>5 9C>4 KD>7',
  ],
  carried: ['331', 'QH>7 AS>6 JD>6 2S>3 9C>3 4S>4 JS>4 8H>2 7H>2 deal 2D>6'],
  'bad-luck': ['375', '2S>6 AS>6 6S>3'],
  deep: ['5', 'JC>5 5H>5 9H>5 KD>6'],
};

export async function reasons({ rig, me, see, where }) {
  const quick = rig.behind(me);
  const giveUp = async (game, line) => quick.giveUp(await playLine(quick, game, line));
  async function open(screen, { id }) {
    await rig.discord.click(me.actor, await me.run('history'), `v1:open:${id}`);
    await rig.bot.idle();
    return see(screen, rig.discord.messages(me.actor).at(-1));
  }

  for (const [name, [deal, line]] of Object.entries(LOSSES)) {
    const game = await giveUp(await start(quick, { deal }), line.split(' ').map(move));
    const verdict = await open(`${name}-verdict`, game);
    await see(`${name}-why`, await me.press(verdict, 'reviewPick:why'));
    const { moment } = (await quick.review(game.id)).content;
    const question = await see(`${name}-question`, await me.select(verdict, `moment-${moment}-0`));
    const picks = controlsOf(question).flatMap(({ custom_id, options }) =>
      custom_id.startsWith('v1:reviewPick:')
        ? (options?.map(({ value }) => value) ?? custom_id.split(':').at(-1))
        : [],
    );
    for (const pick of picks)
      await see(`${name}-${pick.slice(0, 2)}`, await me.press(question, `reviewPick:${pick}`));
    await see(
      `${name}-step`,
      await me.select(await me.select(verdict, 'game-0-0'), `game-0-${game.moveCount}`),
    );
  }

  let page = await open('hopeless', await giveUp(await start(quick, { deal: '1' }), losingLine('1')));
  page = await see('trap-0', await me.press(page, 'reviewPage:traps'));
  for (const step of [1, 2]) page = await see(`trap-${step}`, await me.press(page, 'reviewPage:next'));
  await open('won', await playLine(quick, await start(quick, { deal: '33' }), winningLine('33')));
  const early = await open(
    'given-up',
    await giveUp(await start(quick, { deal: '241' }), winningLine('241').slice(0, 1)),
  );
  await see(
    'finish',
    await me.press(await see('finish-start', await me.press(early, 'reviewPage:finish')), 'reviewPage:next'),
  );
  await see('practice', await me.press(early, 'tryFrom'));
  const blunder = LOSSES.deep[1].split(' ').map(move);
  const rewound = await quick.act(await playLine(quick, await start(quick, { deal: '5' }), blunder), {
    kind: 'rewind',
    cursor: 3,
  });
  page = await me.select(await open('rewound', await giveUp(rewound, ['deal'])), 'game-0-0');
  await see('rewound-step', await me.select(page, 'game-0-5'));

  const rival = rig.player('Bartholomew', where);
  const duel = await me.run('challenge', { friend: rival.user, deal: '303' });
  const line = '8D>2 3H>3 6H>4 TD>6 JD>2 5C>3'.split(' ').map(move);
  await rival.giveUp(await rival.tap(await rival.press(duel, 'accept'), [...line, move('KC>7')]));
  const ended = await me.giveUp(await me.tap(await me.press(duel, 'accept'), [...line, 'deal']));
  await see(
    'parted',
    await me.press(await see('duel', await me.press(ended, 'review')), 'reviewPage:parted'),
  );
  await open(
    'rival',
    rig.games().findLast(({ player }) => player === rival.user.id),
  );

  const daily = await quick.joinDaily();
  await open('open-daily', await giveUp(daily, losingLine(rig.dealOf(daily))));
}
