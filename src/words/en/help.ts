// The four tabs share one line on a phone, which holds about 24 letters in all.
export const help = {
  rules: {
    tab: 'Rules',
    text: [
      '**Build each suit from King down to Ace.** All four win the game.',
      '- **Any face-up card** can go on the next higher of its suit, if that ends another column. Cards on it ride along.',
      '- Nothing goes on an **Ace**.',
      '- Only a **King** goes to an empty column.',
      '- Uncovered cards turn face up.',
      '- Once a game, deal the **reserve**: a card each on columns 1, 2 and 3.',
    ].join('\n'),
  },
  controls: {
    tab: 'Controls',
    text: [
      '- Yellow cards can move. **9♠\ufe0e → 4** plays that card to column 4, and the menu previews it.',
      '- **Finish** and **sure moves** never cost you a win.',
      '- **Undo** is unlimited. **More** rewinds, restarts or gives up.',
      '- **Hint** marks a move that wins.',
      '- 🔒 means that you cannot win from here. **Go back** and try another way.',
      '- **Review** shows an ended game’s key moments.',
      '- A grey band stands for cards already in order.',
      '`/scorpion resume` brings your game back, and `/scorpion settings` changes its look.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Tips',
    text: [
      '- A card laid on its suit stays there. First see what the cards riding on it will cover.',
      '- Beware of **locks**: with 7♣\ufe0e on top of it, 6♣\ufe0e is stuck until the seven moves away.',
      '- Look ahead: Undo is free until a card turns up, or the reserve or a lock shows.',
      '- An Ace at its end shuts a column.',
      '- Give an empty column to the King that frees the most.',
      '- Hold the reserve until you are stuck, though many hard deals need it sooner.',
      '-# Only one shuffle in eight can be won. I deal those, unless you ask for `any` or a number.',
    ].join('\n'),
  },
  stars: {
    tab: 'Stars',
    text: [
      '★★★ with no rewind, ★★☆ with one or two, ★☆☆ with more. A hint, or a deal seen before, leaves none.',
      'A **rewind** counts only if it takes back a card turned up, the reserve or a lock.',
      'A winnable deal that I pick is **ranked**. Stars earn points in the daily, and in the day’s first game at each difficulty.',
      '`/scorpion today` has those games and the daily puzzles. `/scorpion stats` and `/scorpion history` look back.',
      '-# I store your Discord id, names, avatar, servers, settings, games, puzzles and challenges, and cannot read your messages. `/scorpion forget` erases your data.',
    ].join('\n'),
  },
};
