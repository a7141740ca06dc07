import { expect, test } from 'vitest';
import { describeProblem } from '../../src/cli/problems.ts';
import { readDealNumber, readText } from '../../src/reader/index.ts';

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
  expect(readDealNumber(typed)).toEqual({ ok: true, value: '1234567' });
});

test('twenty digits keep every one of them', () => {
  expect(readDealNumber('99,999,999,999,999,999,999').value).toBe('99999999999999999999');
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
  ['Puzzle #2526808', 'a puzzle'],
  ['I liked Deal #5 more than Deal #6.', 'more than one deal: 5 and 6'],
  ['Daily 15 May 2030\n🥇 1. Deal #7 · won in 1:15', 'a daily deal'],
])('%j is refused for its cause', (typed, cause) => {
  expect(describeProblem(readDealNumber(typed).problem)).toContain(cause);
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
  ['Verteilung 49', '49'],
  ['Donne n° 49', '49'],
  ['reparto 49', '49'],
  ['Jogo nº 49', '49'],
  ['Probier mal Verteilung Nr. 49 mit 30 Zügen', '49'],
  ['Reparto 49 (difícil)', '49'],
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
  expect(readDealNumber(typed)).toEqual({ ok: true, value });
});

test.each([
  'Casse-tête 2526808',
  'casse tete #2526808',
  'Rätsel Nr. 2526808',
  '/scorpion puzzle number:2526808',
  '/scorpion puzzle level:2 number: 2526808',
  '**Puzzle #2526808** · Level 2\n1234567 solved it. Can you?',
  'Quebra-cabeça #2526808 · Nível 2 Kim #7 resolveu',
])('%j is a puzzle', (typed) => {
  expect(readText(typed)).toEqual({ kind: 'puzzle', digits: '2526808' });
});

test('a number says what it is only by its noun', () => {
  expect(['3 212 807', '#5', 'deal 5'].map((typed) => readText(typed).kind)).toEqual([
    'number',
    'number',
    'deal',
  ]);
});

const NAMES = ['Alice', '2048', '#7', 'Kim #7', 'ms7'];
const TITLES = ['Deal #7', 'deal:7', 'Donne n° 7', 'This was Deal #7.', 'Daily 1 Jan 2030', 'Ranked deal'];
const HEADINGS = ['x · Deal #7 · Easy'];

/** With and without the markdown, and with the line breaks that a command's option turns into spaces. */
const pastings = (message, names) =>
  names
    .flatMap((name) => [name, `**${name}**`])
    .map((name) => message.replaceAll('NAME', name))
    .flatMap((text) => [text, text.replaceAll('\n', ' ')]);

const HEADED = [
  'NAME · Deal #5 · Hard',
  'NAME · Deal #5\nMoved 5♥ to column 2.',
  'Review · NAME’s game · Deal #5\nAfter move 3 of 40',
  'Standings · Deal #5\n🥇 1. NAME · 1:15\n500 more finished',
  'NAME · Daily 15 May 2030 · Medium\nThis was Deal #5.',
  'NAME · Donne du 15 mai 2030 · Moyenne\nC’était la donne #5.',
];
const UNHEADED = [
  '🏁 NAME won in 1:15 with no rewinds on Deal #5. Place 1 of 2.',
  '🏁 NAME hat in 1:15 gewonnen (Verteilung #5).',
  '⚔️ NAME challenges all comers!\nDeal #5 · Easy\n🥇 1. NAME · 1:15',
  'You have a game open here: Deal #5, 3 moves in. Give it up for a new deal?',
];

test.each([...HEADED, ...UNHEADED])('%j is deal 5, and no name makes it another', (message) => {
  for (const text of pastings(message, HEADED.includes(message) ? [...NAMES, ...TITLES] : NAMES))
    expect(readDealNumber(text), text).toEqual({ ok: true, value: '5' });
  for (const text of pastings(message, [...TITLES, ...HEADINGS]))
    expect(readDealNumber(text).value ?? '5', text).toBe('5');
});

test.each([
  ['NAME · Daily 15 May 2030 · Medium · 3 of 48', 'daily'],
  ['🦂 Scorpion · Daily 15 May 2030\n✅🏆\nNAME won in 1:15.', 'daily'],
  ['NAME · Easy deal · 0 of 48', 'sealed'],
  ['NAME · Donne facile · 12 sur 48', 'sealed'],
  ['NAME · Tournament · Easy', 'sealed'],
  ['Standings · Tournament\n🥇 1. NAME · gave up at 3 of 48', 'sealed'],
  ['🏁 NAME hat in 1:15 gewonnen (Turnier). Platz 1 von 2.', 'sealed'],
])('%j opens no deal, whatever the name', (message, code) => {
  for (const text of pastings(message, [...NAMES, 'Deal #7', 'Donne n° 7']))
    expect(readDealNumber(text).problem, text).toEqual({ code });
});

// A search that started over at each sign would take hours on these.
test.each(['*', '.', '1', '1 ', '1-', '· ', 'deal ', 'deal:1', '· Deal #1', 'Scorpion#'])(
  'a long run of %j is read in one pass',
  (piece) => {
    expect(readDealNumber(`x deal ${piece.repeat(300_000 / piece.length)}x1`).ok).toBe(false);
  },
);
