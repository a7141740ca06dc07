import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDealNumber } from '../../src/engine/deal-number.ts';
import { codeOf, readCode } from '../../src/play/challenge/code.ts';

const ID = '235zx6yi9mx6cn';
const CODE = codeOf(ID);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

test('every id has a code that reads back as it, and as no deal number', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9a-z]{14}$/), (id) => {
      expect(readCode(codeOf(id))).toMatchObject({ id });
      expect(parseDealNumber(codeOf(id)).ok).toBe(false);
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
  ['in quotes', `“${CODE}”`],
  ['in a sentence', `pls try ${CODE} thx`],
  ['in its line', `\`/scorpion play deal:${CODE}\``],
  ['in its line, as the client shows it', `/scorpion play deal: ${CODE}`],
  [
    'under a name that looks like a code',
    `${codeOf('1'.repeat(14))} challenges you! /scorpion play deal:${CODE} Accept`,
  ],
])('a code is read %s', (_how, text) => {
  expect(readCode(text)).toMatchObject({ id: ID });
});

test.each([CODE.slice(0, -1), CODE.slice(0, 10), `${CODE.slice(0, -1)}0`, CODE.slice(3)])(
  '%s is damaged',
  (text) => {
    expect(readCode(text)).toEqual({ kind: 'damaged' });
  },
);

test.each(['5', 'Deal #123456789', 'rhythm', 'try this one'])('%s is no code', (text) => {
  expect(readCode(text)).toBeUndefined();
});
