import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Card } from '../../src/engine/cards.ts';
import type { View } from '../../src/engine/position.ts';
import { altText, boardText } from '../../src/render/text.ts';
import { plain, words } from '../support/words.ts';
import { DEAD_END, SEED, UNJOINED, viewOf, views, WON } from './scenes.ts';

const LATE = viewOf('#4S 9S 8S 7S 6S 5S KS QS//JS/TS//3S 2S AS//');
const said = words.picture;
const REST = `${said.reserve({ count: 0 })} ${said.lifted({ suits: ['C', 'D', 'H'] })}`;

describe('altText', () => {
  it('tells the whole position in words', () => {
    const name = (card: Card) => words.cards.name({ card });
    const columns = [
      [said.faceDown({ count: 1 }), said.altSequence({ high: '9S', low: '5S' }), name('KS'), name('QS')],
      [said.empty],
      [name('JS')],
      [name('TS')],
      [said.empty],
      [said.altSequence({ high: '3S', low: 'AS' })],
      [said.empty],
    ].map((parts, index) => said.altColumn({ column: index + 1, parts }));
    expect(altText(words, { view: LATE })).toBe([said.altBoard, ...columns, REST].join(' '));
  });

  it('names all 52 cards within the limit, even beside six empty columns', () => {
    const text = altText(words, { view: viewOf(`${UNJOINED.join(' ')}///////`) });
    expect(UNJOINED.filter((card) => !text.includes(words.cards.name({ card: card as Card })))).toEqual([]);
    expect(text.length).toBeLessThanOrEqual(1024);
  });
});

describe('boardText', () => {
  it('offers no moves in a game that has ended', () => {
    const text = boardText(words, { view: LATE, frozen: true });
    expect(text).not.toContain('**');
    expect(text.split('\n').at(-1)).toBe(`-# ${REST}`);
  });

  it('keeps every suit sign from becoming an emoji', () => {
    expect(boardText(words, { view: LATE })).not.toMatch(/[♣♦♥♠](?!\ufe0e)/);
  });

  it('says where a card that a review reveals lies', () => {
    const text = plain(boardText(words, { view: LATE, revealed: [['4S']] }));
    expect(text).toContain(said.revealed({ column: 1, cards: ['4♠'] }));
  });

  it('gives a line a column, then the moves', () => {
    const columns = [
      [said.faceDown({ count: 1 }), said.sequence({ high: '**9♠**', low: '5♠' }), '**K♠**', 'Q♠'],
      [said.empty],
      ['**J♠**'],
      ['**10♠**'],
      [said.empty],
      [said.sequence({ high: '3♠', low: 'A♠' })],
      [said.empty],
    ].map((parts, index) => said.column({ column: index + 1, parts }));
    const offers = [
      { card: '9♠', columns: [4] },
      { card: 'K♠', columns: [2] },
      { card: 'J♠', columns: [1] },
      { card: '10♠', columns: [3] },
    ];
    expect(plain(boardText(words, { view: LATE })).split('\n')).toEqual([
      `-# ${said.order}`,
      ...columns,
      `-# ${REST}`,
      `-# ${said.canMove({ offers })}`,
    ]);
  });

  it('lists only the picked card’s moves, as the buttons do', () => {
    const text = boardText(words, { view: LATE, focus: { kind: 'picked', moves: [{ card: 'JS', to: 0 }] } });
    expect(plain(text)).toContain(said.canMove({ offers: [{ card: 'J♠', columns: [1] }] }));
  });

  it('says nothing of a reserve that a puzzle never had', () => {
    expect(boardText(words, { view: LATE, noReserve: true })).not.toContain(said.reserve({ count: 0 }));
  });
});

describe.each<[string, (view: View) => string, number]>([
  ['altText', (view) => altText(words, { view }), 1024],
  ['boardText', (view) => boardText(words, { view }), 1150],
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
    expect(tell(DEAD_END)).toContain(said.noMoves);
    expect(tell(WON)).toContain(said.won);
  });
});
