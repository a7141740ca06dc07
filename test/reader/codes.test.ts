import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../src/play/challenge/code.ts';
import { readText } from '../../src/reader/index.ts';

const ID = '235zx6yi9mx6cn';
const CODE = codeOf(ID);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

test('every id has a code that reads back as it', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9a-z]{14}$/), (id) => {
      expect(readText(codeOf(id))).toMatchObject({ id });
    }),
    { seed: 1, examples: [['00000000000000'], ['zzzzzzzzzzzzzz']] },
  );
});

test('a code that has been posted keeps its meaning', () => {
  expect(CODE).toBe('BBNWKT-CTRZGM-GPRGPP');
});

test.each([
  ['in lower case', CODE.toLowerCase()],
  ['capitalised, with a full stop', `${CODE[0]}${CODE.slice(1).toLowerCase()}. `],
  ['with long dashes', CODE.replace('-', ' – ').replace('-', '—')],
  ['with spaces', CODE.replaceAll('-', ' ')],
  ['run together', CODE.replaceAll('-', '')],
  ['broken over lines', CODE.replace('-', '-\n')],
  ['in full width', fullWidth(CODE)],
  ['with invisible signs', `\u200e${CODE.replaceAll('-', '\u00ad\u2011\u200b')}`],
  ['with the long vowel mark of a Japanese keyboard', CODE.replaceAll('-', 'ー')],
  ['against Japanese text', `コードは${CODE}です`],
  ['after its deal', `Deal #56 ${CODE}`],
  ['in quotes', `“${CODE}”`],
  ['in a sentence', `pls try ${CODE} thx`],
  ['in its line', `\`/scorpion play deal:${CODE}\``],
  ['in its line, as the client shows it', `/scorpion play deal: ${CODE}`],
  [
    'under a name that looks like a code',
    `${codeOf('1'.repeat(14))} challenges you! /scorpion play deal:${CODE} Accept`,
  ],
])('a code is read %s', (_how, text) => {
  expect(readText(text)).toMatchObject({ id: ID });
});

test.each([
  CODE.slice(0, -1),
  CODE.slice(0, 10),
  `${CODE.slice(0, -1)}0`,
  CODE.slice(3),
  `Deal #56 ${CODE.slice(0, 8)}`,
  ...[0, 2, 6, 19].map(
    (length) => `Kim challenges all comers! Deal #56 · Easy /scorpion play deal:${CODE.slice(0, length)}`,
  ),
])('%s is damaged', (text) => {
  expect(readText(text)).toEqual({ kind: 'unclear', problem: { code: 'cut-code' } });
});

test.each([
  '5',
  'Deal #5',
  '/scorpion play deal:ms5',
  '/scorpion play deal: nr 5',
  `${CODE} · Deal #5`,
  'XXXXXXXXXXXXX · Deal #5',
])('%s is no code', (text) => expect(readText(text)).toMatchObject({ digits: '5' }));
