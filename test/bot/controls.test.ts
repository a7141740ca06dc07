// Ids as they stand on boards already posted. A line changes only to go, when its control is retired.
import { expect, test } from 'vitest';
import { parseControl } from '../../src/discord/message/custom-id.ts';

const game = { id: 'g', revision: 7 };
const sheet = { asker: '42', by: 'points', period: 'week' };

test.each([
  ['v1:move:g:7:9S>4', [], { ...game, move: '9S>4' }],
  ['v1:move:g:7', ['9S>4'], { ...game, move: '9S>4' }],
  ['v1:pick:g:7', ['KD'], { ...game, card: 'KD' }],
  ...['autoplay', 'undo', 'redo', 'board', 'more', 'bottom', 'text', 'review', 'newDeal', 'share'].map(
    (name) => [`v1:${name}:g:7`, [], game],
  ),
  ...['restart', 'giveUp', 'hint'].map((name) => [`v1:${name}:g:7:1`, [], { ...game, agreed: true }]),
  ...['v1:dare:g:7', 'v1:dare:g:7:0'].map((id) => [id, [], game]),
  ['v1:rewind:g:7:1', ['12'], { ...game, menu: 1, cursor: 12 }],
  ['v1:rescue:g:7:3', [], { ...game, cursor: 3 }],
  ...['goBack', 'why', 'sharedWhy', 'finishFirst'].map((name) => [`v1:${name}:g:7`, [], game]),
  ['v1:reviewGo:g', ['moment-2-0'], { id: 'g', page: { kind: 'moment', moment: 2, step: 0 } }],
  ['v1:start', [], {}],
  ['v1:today', [], {}],
  ['v1:dayDeal:hard', [], { difficulty: 'hard' }],
  ['v1:nextDeal:g:7:easy', [], { ...game, difficulty: 'easy' }],
  ['v1:stats:42:everywhere', [], { asker: '42', scope: 'everywhere' }],
  ['v1:replace:g:7::hard:1', [], { ...game, difficulty: 'hard', private: true }],
  ['v1:resume', ['g'], { id: 'g' }],
  ['v1:daily', [], {}],
  ['v1:dailyStandings:22049', [], { day: 22049 }],
  ['v1:challenge:5:42', [], { deal: '5', friend: '42' }],
  ['v1:accept:c', [], { id: 'c' }],
  ['v1:standings:c', [], { id: 'c' }],
  ['v1:rematch:c:42', [], { id: 'c', rival: '42' }],
  ['v1:page:42:points:week:2', [], { ...sheet, page: 2 }],
  ['v1:tally:42:week', ['points'], sheet],
  ['v1:period:42:points', ['week'], sheet],
  ['v1:setting:textBoard:1', [], { name: 'textBoard', on: true }],
  ['v1:help:2', [], { page: 2 }],
  ['v1:forget:0', [], { agreed: false }],
  ['v1:undoSeason:2000:1000', [], { start: 2000, previous: 1000 }],
  ...['open', 'replay', 'sharePast'].map((name) => [`v1:${name}`, ['g'], { id: 'g' }]),
  ['v1:dailyPage:earlier:22049:1', [], { button: 'earlier', day: 22049, page: 1 }],
  ['v1:dailyReview:22049', [], { day: 22049 }],
  ['v1:missed', ['22049'], { day: 22049 }],
  ...['remind', 'cancel', 'retrySetUp'].map((name) => [`v1:${name}`, [], {}]),
  ['v1:tournament:5::three-days', [], { deal: '5', closes: 'three-days' }],
  ...['acceptAnyway', 'results'].map((name) => [`v1:${name}:c`, [], { id: 'c' }]),
  ['v1:standingsPage:c:2', [], { id: 'c', page: 2 }],
  ['v1:period:42:points', ['season-2'], { ...sheet, period: 'season-2' }],
  ['v1:setting:autoPlay:0', [], { name: 'autoPlay', on: false }],
  ['v1:history:1', [], { page: 1 }],
  ['v1:startSeason:0', [], { start: 0 }],
  ['v1:wins:42:1', [], { player: '42', page: 1 }],
  ['v1:voidWin:42:0:1', ['g'], { player: '42', page: 0, voided: true, id: 'g' }],
  ['v1:language', ['pt-BR'], { language: 'pt-BR' }],
])('%s keeps its meaning', (id, chosen, fields) => {
  expect(parseControl(id, chosen)).toEqual({ name: id.split(':')[1], fields });
});
