// The words that players type around a number. The bot reads these, in any case and with or without accents.

export const typed = {
  /** These two include the nouns of the titles, so that a pasted message is understood. */
  deal: ['deal', 'deals'],
  puzzle: ['puzzle'],
  /** Any of these may stand before a number, and says nothing of what it is. */
  number: ['seed', 'game', 'number', 'no', 'nr'],
  /** A number before one of these counts something, as in "deal 5 100 moves". */
  counted:
    'of star stars move moves rewind rewinds undo undos hint hints tap taps turn turns card cards point points win wins time times try tries player players day days hour hours min mins minute minutes sec secs second seconds'.split(
      ' ',
    ),
  /** These join two numbers, as in "deal 5 or 6". */
  joining: ['and', 'or', 'to', 'vs'],
};
