import { expect, test } from 'vitest';
import { parseDealNumber } from '../../src/engine/deal-number.ts';
import { describeProblem } from '../../src/render/problems.ts';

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
])('%j is refused for its cause', (typed, cause) => {
  expect(describeProblem(parseDealNumber(typed).problem)).toContain(cause);
});
