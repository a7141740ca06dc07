import { expect, test } from 'vitest';
import { describeProblem } from '../../src/cli/problems.ts';
import { parseDealNumber } from '../../src/engine/deal-number.ts';

test.each([
  '1234567',
  ' 1234567\n',
  '#1234567',
  '# 1234567',
  'Deal #1234567',
  '**Deal #1234567**',
  'Deal #1234567 · Easy · Ranked',
  'deal:1234567',
  '/scorpion play deal:1234567',
  'Seed 1234567.',
  'No. 1234567',
  '№ 1234567',
  '`1234567`',
  '```\n1234567\n```',
  '||1234567||',
  '“1234567”',
  '(#1234567)',
  '1,234,567',
  '1.234.567',
  '1 234 567',
  '1\u00a0234\u202f567',
  '1’234’567',
  '1_234_567',
  '12,34,567',
  '001234567',
  '＃１，２３４，５６７',
  '١٬٢٣٤٬٥٦٧',
  '۱۲۳۴۵۶۷',
  '१२३४५६७',
  '𝟙𝟚𝟛𝟜𝟝𝟞𝟟',
  '\u200f\u20661234567\u2069\u200b',
  '1️⃣234567',
])('%j is deal 1234567', (typed) => {
  expect(parseDealNumber(typed)).toEqual({ ok: true, value: '1234567' });
});

test('twenty digits keep every one of them', () => {
  expect(parseDealNumber('99,999,999,999,999,999,999').value).toBe('99999999999999999999');
});

test.each([
  ['12.5', 'decimal'],
  ['12,5', 'decimal'],
  ['0.125', 'decimal'],
  ['.5', 'decimal'],
  ['1234.567', 'decimal'],
  ['-5', 'negative'],
  ['#−5', 'negative'],
  ['0', 'zero'],
  ['12O45', 'letter "O"'],
  ['1e9', 'letter "e"'],
  ['12²', 'sign "²"'],
  ['5-10', 'sign "-"'],
  ['<@1234>', 'sign "@"'],
  ['12 34', 'more than one number'],
  ['1,234.567', 'more than one number'],
  ['1'.repeat(21), '21 digits'],
  ['', 'no digits'],
  ['easy', 'no digits'],
  ['Deal -5', 'negative'],
  ['Deal #12O45 · Easy', 'letter "O"'],
  ['Try deal 5-10 now', 'sign "-"'],
  ['1234-5678', 'sign "-"'],
  ['2030-05-15', 'a date'],
  ['ms32000', 'another shuffle'],
  ['Scorpion # ms40000 Playing time: 0:12', 'another shuffle'],
  ['Deal #5 or Deal #6', 'more than one deal: 5 and 6'],
  ['deal 5 or 6', 'more than one deal: 5 and 6'],
  ['Deals 5, 6 and 7', 'more than one deal: 5 and 6'],
  ['#5 oder #6', 'more than one deal: 5 and 6'],
  ['/scorpion play deal:5 or 6?', 'more than one deal: 5 and 6'],
  ['see <#1234> or ask kim#1234', 'nothing like "Deal #5"'],
  ['A · Deal #5 · Hard\nUnranked (chosen deal) · 0 moves\nB · Deal #6 · Easy', 'more than one deal'],
  ['Unranked (chosen deal) · 3 moves · 0 rewinds', 'nothing like "Deal #5"'],
  ['2048 · won in 1:15', 'nothing like "Deal #5"'],
  ['Daily 2030-05-15\n🥇 1. Deal #7 · won in 1:15', 'a daily deal'],
])('%j is refused for its cause', (typed, cause) => {
  expect(describeProblem(parseDealNumber(typed).problem)).toContain(cause);
});

test.each([
  ['Deal #5 (easy)', '5'],
  ['#5 (easy)', '5'],
  ['#5 · Hard', '5'],
  ['5 · Hard', '5'],
  ['Tournament deal #5', '5'],
  ['Deal - 5', '5'],
  ['have a go at deal 1 234 567, it is good', '1234567'],
  ['/scorpion play deal:5 private:True', '5'],
  ['Deal 5 100 moves', '5'],
  ['Deal 5\n12 of 48', '5'],
  ['deal 1 234 567 100 moves', '1234567'],
  ['deal 12 345 is good', '12345'],
  ['deal 5 and 2 rewinds', '5'],
  ['deal 5, 2nd try', '5'],
  ['try #5', '5'],
  ['prueba la partida #5, es buena', '5'],
  ['I am #1 on deal 5', '5'],
  ['#ms5', '5'],
  ['# ms31999', '31999'],
  ['#00005', '5'],
  ['Scorpion-ms5.pso', '5'],
  ['Scorpion\n# ms5\nPlaying time: 0:12\nStarted at: 2030-05-15 10:00', '5'],
  ['123456L', '123456'],
  ['123-456-789', '123456789'],
  ['9350-0419-8529-1650-6624', '93500419852916506624'],
  ['0000-0000-0000-0003-2000', '32000'],
  ['93500 41985 29165 06624', '93500419852916506624'],
  ['935-004-198-529-165-066-24', '93500419852916506624'],
  ['Scorpion-37500088040934891520', '37500088040934891520'],
  ['Scorpion 37500088040934891520 2030-05-15 10:00 Won', '37500088040934891520'],
])('%j is deal %s', (typed, value) => {
  expect(parseDealNumber(typed)).toEqual({ ok: true, value });
});

const NAMES = [
  'Alice',
  '2048',
  '#7',
  'ms7',
  'Deal #7',
  'deal:7',
  'x · Deal #7 · Easy',
  'This was Deal #7.',
  'Daily 2030-01-01',
  'Ranked deal',
];

/** With and without the markdown, and with the line breaks that a command's option turns into spaces. */
const pastings = (message) =>
  NAMES.flatMap((name) => [name, `**${name}**`])
    .map((name) => message.replaceAll('NAME', name))
    .flatMap((text) => [text, text.replaceAll('\n', ' ')]);

test.each([
  'NAME · Deal #5 · Hard',
  'NAME · Deal #5\nUnranked (chosen deal) · 0 moves · 0 rewinds',
  'Review · Deal #5 · after move 3 of 40',
  'Standings · Deal #5\n🥇 1. NAME · won in 1:15\n500 players',
  'NAME · Daily 2030-05-15 · Medium\n40 moves · 0 rewinds\nThis was Deal #5.',
  '🏁 NAME won in 1:15 with 0 rewinds on Deal #5. Place 1 of 2.',
  '⚔️ NAME challenges all comers!\nDeal #5\nTo beat: NAME won in 1:15.\n`/scorpion play deal:5`',
  'You have a game open here: Deal #5, 3 moves in. A new deal gives it up.',
])('%j is deal 5, whatever the name', (message) => {
  for (const text of pastings(message)) expect(parseDealNumber(text), text).toEqual({ ok: true, value: '5' });
});

test.each([
  ['NAME · Daily 2030-05-15 · Medium\nRanked · 3 moves · 0 rewinds', 'daily'],
  ['🦂 Scorpion · Daily 2030-05-15\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\nNAME won in 1:15.', 'daily'],
  ['NAME · Ranked deal · Easy', 'sealed'],
  ['NAME · Tournament · Easy', 'sealed'],
  ['Standings · Tournament\n🥇 1. NAME · gave up at 3/48', 'sealed'],
])('%j opens no deal, whatever the name', (message, code) => {
  for (const text of pastings(message)) expect(parseDealNumber(text).problem, text).toEqual({ code });
});

const FRENCH = {
  deal: 'Donne n°\u00a0',
  revealed: 'C’était la donne n°\u00a0',
  daily: 'Défi du ',
  sealed: ['Tournoi', 'Donne facile'],
};

test.each([
  ['NAME · Donne n°\u00a05 · Difficile · 12 sur 48', { ok: true, value: '5' }],
  ['NAME · Défi du 15 mai · Moyen\nC’était la donne n°\u00a05.', { ok: true, value: '5' }],
  ['NAME · Deal #5 · Hard\nUnranked (chosen deal) · 0 moves', { ok: true, value: '5' }],
  ['NAME · Défi du 15/05/2030 · 12 sur 48', { ok: false, problem: { code: 'daily' } }],
  ['NAME · Donne facile · 12 sur 48', { ok: false, problem: { code: 'sealed' } }],
])('%j is read by the words of its language, whatever the name', (message, result) => {
  for (const text of [...pastings(message), message.replace('NAME', 'Donne n° 7')]) {
    expect(parseDealNumber(text, [FRENCH]), text).toEqual(result);
  }
});

// A search that started over at each sign would take hours on these.
test.each(['*', '.', '1', '1 ', '1-', '· ', 'deal ', 'deal:1', '· Deal #1', 'Scorpion#'])(
  'a long run of %j is read in one pass',
  (piece) => {
    expect(parseDealNumber(`x deal ${piece.repeat(300_000 / piece.length)}x1`).ok).toBe(false);
  },
);
