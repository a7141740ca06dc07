// A sentence or two for each step. The cards and columns are those of src/play/puzzle/lesson.ts.
export const lesson = {
  /** The button that starts it. */
  start: 'Learn to play',
  heading: ({ part, parts }: { part: number; parts: number }) => `Lesson · ${part} of ${parts}`,
  steps: {
    join: 'A card goes on the next higher of its suit, if that ends a column. Send 6♥\ufe0e to column 4.',
    complete:
      '6♥\ufe0e has **joined** 7♥\ufe0e. Now 5♥\ufe0e can follow, and the suit runs from King down to Ace.',
    suitDone:
      'A complete suit leaves the table, and all four win. That takes 48 joins, which is what “0 of 48” counts on a game’s board.',
    carry: 'When a covered card moves, all the cards on it ride along, in order or not.',
    turnUp: 'Uncover a face-down card, and it turns up.',
    king: 'A King! Only Kings may go to an empty column.',
    kingPlaced: 'He made way for Q♠\ufe0e, and that is how you dig cards out.',
    trap: 'Not every move is a good one: see what 7♦\ufe0e does.',
    lock: 'A **lock**: the marked cards are stuck for good. Each one’s arrow points to the card that it needs.',
    /** It follows the answer to Why?. */
    links: 'A lock loses the game, so take that move back.',
    choose: 'Order is everything, so which card goes first?',
    finish: 'Yes! Nothing can go wrong now, so **Finish** plays the rest.',
    end: 'That’s Scorpion! A full game adds the **reserve**, three spare cards to deal when you’re stuck.',
  },
  tryPuzzle: 'Try a puzzle',
  backToGame: 'Back to my game',
};
