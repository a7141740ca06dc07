// A sentence or two for each step. The cards and columns are those of src/play/puzzle/lesson.ts.
export const lesson = {
  /** The button that starts it. */
  start: 'Learn to play',
  heading: ({ part, parts }: { part: number; parts: number }) => `Lesson · ${part} of ${parts}`,
  steps: {
    join: 'A card can go on the next higher card of its suit, if that is last in its column. Move 6♥\ufe0e to column 4.',
    complete:
      '6♥\ufe0e has **joined** 7♥\ufe0e. Now move 5♥\ufe0e, and the hearts will run from King down to Ace.',
    suitDone:
      'A finished suit leaves the table. Finish all four to win. That takes 48 joins, so a game starts at “0 of 48” and counts up.',
    carry: 'You can move a covered card too. All the cards on top come with it, in order or not.',
    turnUp: 'Uncover a face-down card, and it turns up.',
    king: 'A King! Only Kings may go to an empty column.',
    kingPlaced: 'Moving the King uncovered Q♠\ufe0e. That is how you dig cards out.',
    trap: 'Not every move is a good one. Try 7♦\ufe0e and see what happens.',
    lock: 'That is a **lock**: the marked cards are stuck for good. Each arrow points to the card they need.',
    /** It follows the answer to Why?. */
    links: 'A lock loses the game, so take that move back.',
    choose: 'The order matters. Which card should go first?',
    finish: 'Yes! Nothing can go wrong now, so **Finish** plays the rest.',
    end: 'That’s Scorpion! A full game also has a **reserve** of three cards, to deal when you’re stuck.',
  },
  tryPuzzle: 'Try a puzzle',
  backToGame: 'Back to my game',
};
