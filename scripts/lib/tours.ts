// Ways through the bot that between them use every command and every control.

import { buttonId } from '../../src/discord/message/custom-id.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { isShift, type Move } from '../../src/engine/rules.ts';
import type { GameView, Player } from '../../src/play/index.ts';
import { solve } from '../../src/solver/search.ts';
import type { Tourist } from './tourist.ts';

function winningLine(deal: string): readonly Move[] {
  const solution = solve(openingOf(deal));
  return solution.verdict === 'winnable' ? solution.moves : [];
}

/** Plays the solver's line from the opening, until Finish is on offer. */
async function playToFinish(player: Player, game: GameView, deal: string): Promise<GameView> {
  for (const move of winningLine(deal))
    if (game.autoplay?.kind !== 'finish') game = await player.move(game, move);
  return game;
}

async function win(me: Tourist): Promise<void> {
  await playToFinish(me.behind(), me.behind().latestBoard(me.subject), me.deal);
  // A tap on the outdated board brings the present one.
  await me.tap('move', 'autoplay');
}

async function playIntoLock(me: Tourist): Promise<void> {
  let game = me.behind().latestBoard(me.subject);
  while (!game.lost && game.status === 'open') {
    const { choices, table } = game;
    game = await me.behind().move(game, choices.find((move) => !isShift(table.view, move)) ?? 'deal');
  }
  await me.tap('move');
}

async function board(me: Tourist): Promise<void> {
  await me.run('scorpion play', { deal: '5' });
  await me.tap('move', 'undo', 'redo', 'pick', 'board', 'more', 'rewind', 'move', 'more', 'text', 'bottom');
  await me.tap('more', 'restart', 'restart:1');
  await playIntoLock(me);
  await me.tap('goBack');
  await playIntoLock(me);
  await me.tap('hint', 'rescue');
  await playIntoLock(me);
  await me.run('scorpion resume');
  await me.run('scorpion play');
  await me.tap('resume', 'more', 'giveUp', 'giveUp:1', 'review', 'reviewPick', 'reviewPage', 'tryFrom');
  await me.tap('reviewGo', 'newDeal', 'move');
  await me.run('scorpion today');
  await me.tap('dayDeal:hard', 'replace');
  await me.run('scorpion resume');
}

async function day(me: Tourist): Promise<void> {
  await me.run('scorpion daily');
  await win(me);
  await me.tap('share', 'dailyStandings', 'dailyPage', 'daily');
  await me.run('scorpion daily', { standings: true });
  await me.run('scorpion play', { difficulty: 'easy' });
  await me.run('scorpion puzzle', { daily: true });
  for (let turn = 0; turn < 40; turn++) await me.tap('fiveMove', 'fiveWhy', 'fiveShow', 'fiveNext');
  await me.tap('fiveShare', 'fiveStandings', 'five');
  await me.press(buttonId('fivePage', { button: 'page', day: me.behind().todayView().day, page: 0 }));
  await me.tap('dayDeal:easy');
  await win(me);
  await me.tap('nextDeal', 'share', 'playDeal', 'dare', 'dareFriend', 'dare', 'dareAll');
}

async function contests(me: Tourist): Promise<void> {
  await me.run('scorpion challenge', { friend: me.friend, deal: '33' });
  const friend = me.behind(me.friend);
  const entry = await friend.acceptChallenge(me.subject, 'agreed');
  if (entry.kind === 'entered') await friend.giveUp(entry.game);
  const id = me.subject;
  await me.tap('accept');
  await win(me);
  await me.press(buttonId('results', { id }), buttonId('standingsPage', { id, page: 0 }));
  await me.press(buttonId('finished', { id, game: id }));
  await me.tap('standings', 'rematch');
  await me.run('scorpion challenge', { deal: '1' });
  await me.tap('challenge');
  await me.run('scorpion challenge', { deal: '1', closes: 'hour' });
  await me.tap('tournament');
  await me.run('scorpion challenge', { deal: '5' });
  await me.tap('accept', 'acceptAnyway', 'more', 'giveUp', 'giveUp:1');
  await me.run('scorpion challenge');
  await me.run('scorpion play', { together: true, deal: '5' });
  await me.tap('sharedMove', 'sharedUndo', 'sharedRedo', 'sharedEnd', 'sharedEnd:keep');
  for (let turn = 0; turn < 20; turn++) await me.tap('sharedMove', 'sharedRescue');
  await me.tap('sharedEnd', 'sharedEnd:restart');
  for (const move of winningLine('5')) await me.tap('sharedAutoplay', `sharedMove:${formatMove(move)}`);
  await me.tap('sharedEnd', 'sharedEnd:end', 'sharedDeal');
}

async function puzzles(me: Tourist): Promise<void> {
  await me.run('scorpion puzzle');
  await me.run('scorpion puzzle', { level: 7 });
  await me.run('scorpion puzzle', { number: '3212807' });
  await me.tap('puzzleMove:JD', 'puzzleWhy', 'puzzleRetry', 'puzzleMove:JD', 'puzzleShow');
  await me.tap(...['2D', '8D', 'TD', 'AD'].map((card) => `puzzleMove:${card}`));
  await me.tap('puzzleShare', 'puzzleNext', 'puzzleTry', 'puzzle');
}

async function account(me: Tourist): Promise<void> {
  await me.run('scorpion leaderboard');
  await me.tap('page', 'tally:points', 'period:week', 'start');
  await me.run('scorpion leaderboard', { by: 'streak' });
  await me.run('scorpion stats');
  await me.press(buttonId('stats', { asker: me.behind().id, scope: 'everywhere' }), buttonId('learn', {}));
  await me.run('scorpion history');
  await me.tap('pastGame', 'open', 'sharePast', 'replay', 'history', 'missedDailies', 'missed');
  const { daily } = await me.behind().giveUp(me.behind().latestBoard(me.subject));
  await me.press(buttonId('dailyReview', { day: daily?.day ?? 0 }));
  await me.run('scorpion help');
  await me.tap('today', 'help:2', 'help:1', 'learnStep');
  await me.run('scorpion settings');
  await me.tap('setting:compact', 'language:de');
}

async function admin(me: Tourist): Promise<void> {
  const player = { id: me.behind().id, name: me.behind().name };
  await me.run('scorpion-admin setup', { channel: { channel: '9990' } });
  await me.press(buttonId('retrySetUp', {}), buttonId('remind', {}));
  await me.tap('setUpHour:9', 'setUpQuiet', 'setUpLanguages', 'setUpLanguage:de');
  await me.run('scorpion-admin wins', { player });
  await me.tap('wins', 'voidWin');
  await me.run('scorpion-admin remove', { player });
  await me.run('scorpion-admin restore', { player });
  await me.run('scorpion-admin season');
  await me.tap('cancel');
  await me.run('scorpion-admin season');
  await me.tap('startSeason');
  await me.run('scorpion-admin season', { undo: true });
  await me.tap('undoSeason');
  await me.run('scorpion forget');
  await me.tap('forget:1');
}

export const TOURS = [board, day, contests, puzzles, account, admin];
