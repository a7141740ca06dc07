import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Card } from '../../src/engine/cards.ts';
import type { View } from '../../src/engine/position.ts';
import { altText, boardText } from '../../src/render/text.ts';
import { en } from '../../src/words/en/index.ts';
import { DEAD_END, SEED, UNJOINED, viewOf, views, WON } from './scenes.ts';

const LATE = viewOf('#4S 9S 8S 7S 6S 5S KS QS//JS/TS//3S 2S AS//');

describe('altText', () => {
  it('tells the whole position in words', () => {
    expect(altText(en, LATE)).toBe(
      'Scorpion board, uncovered cards last. ' +
        'Column 1: 1 face down, 9 down to 5 of spades, King of spades, Queen of spades. Column 2: empty. ' +
        'Column 3: Jack of spades. Column 4: 10 of spades. Column 5: empty. ' +
        'Column 6: 3 down to Ace of spades. Column 7: empty. ' +
        'Reserve dealt. Lifted: clubs, diamonds, hearts.',
    );
  });

  it('names all 52 cards within the limit, even beside six empty columns', () => {
    const text = altText(en, viewOf(`${UNJOINED.join(' ')}///////`));
    expect(UNJOINED.filter((card) => !text.includes(en.cards.name({ card: card as Card })))).toEqual([]);
    expect(text.length).toBeLessThanOrEqual(1024);
  });
});

describe('boardText', () => {
  it('offers no moves in a game that has ended', () => {
    expect(boardText(en, { view: LATE, frozen: true })).not.toMatch(/Can move|\*\*/);
  });

  it('keeps every suit sign from becoming an emoji', () => {
    expect(boardText(en, { view: LATE, lock: ['KS'] })).not.toMatch(/[♣♦♥♠](?!\ufe0e)/);
  });

  it('names the cards of a lock, but no hidden one', () => {
    expect(boardText(en, { view: LATE, lock: ['7S', '4S', 'JS'] })).toContain('Locked: 7♠\ufe0e, J♠\ufe0e.');
  });

  it('gives a line a column, then the moves', () => {
    expect(
      boardText(en, { view: LATE })
        .replace(/([♣♦♥♠])\ufe0e/g, '$1')
        .split('\n'),
    ).toEqual([
      '`Column 1:` 1 face down, **9♠** down to 5♠, **K♠**, Q♠',
      '`Column 2:` empty',
      '`Column 3:` **J♠**',
      '`Column 4:` **10♠**',
      '`Column 5:` empty',
      '`Column 6:` 3♠ down to A♠',
      '`Column 7:` empty',
      'The last card in each line is the uncovered one.',
      'Reserve dealt. Lifted: clubs, diamonds, hearts.',
      'Can move: 9♠ to column 4, K♠ to column 2, 5 or 7, J♠ to column 1, 10♠ to column 3.',
    ]);
  });
});

describe.each<[string, (view: View) => string, number]>([
  ['altText', (view) => altText(en, view), 1024],
  ['boardText', (view) => boardText(en, { view }), 1150],
])('%s', (_name, tell, limit) => {
  it(`never passes ${limit} characters`, () => {
    fc.assert(
      fc.property(views, (view) => {
        expect(tell(view).length).toBeLessThanOrEqual(limit);
      }),
      { seed: SEED, numRuns: 500 },
    );
  });

  it('tells of a dead end and of the win', () => {
    expect(tell(DEAD_END)).toContain('No moves left.');
    expect(tell(WON)).toContain('The game is won.');
  });
});
