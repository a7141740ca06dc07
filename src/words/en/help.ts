// The four tabs share one line on a phone, which holds about 24 letters in all.
export const help = {
  rules: {
    tab: 'Rules',
    text: [
      '**Build each suit from King down to Ace.** Finish all four to win.',
      '- **Any face-up card** can go on the next higher card of its suit, if that is last in another column. Cards on top come too.',
      '- Nothing goes on an **Ace**.',
      '- Only a **King** goes to an empty column.',
      '- Uncovered cards turn face up.',
      '- You can deal the **reserve** once. It adds a card to columns 1, 2 and 3.',
    ].join('\n'),
  },
  controls: {
    tab: 'Controls',
    text: [
      '- Yellow cards can move. **9♠\ufe0e → 4** moves that card to column 4. The menu previews a move.',
      '- **Finish** and **sure moves** never cost you a win.',
      '- **Undo** is unlimited. Tap **More** to rewind, restart or give up.',
      '- **Hint** shows a winning move.',
      '- 🔒 means that you cannot win from here. **Go back** and try another way.',
      '- **Review** shows the key moments after a game.',
      '- A grey band stands for cards already in order.',
      '`/scorpion resume` brings your game back, and `/scorpion settings` changes its look.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Tips',
    text: [
      '- Joined cards never come apart. Before a move, check what the cards on top will cover.',
      '- Beware of **locks**: if 7♣\ufe0e lies on 6♣\ufe0e, the six is stuck until the seven moves away.',
      '- Try a move. Undo is free unless it turns up a card, deals or hits a lock.',
      '- An Ace at the end blocks a column.',
      '- Give an empty column to the King that frees the most cards.',
      '- Save the reserve until you are stuck, though many hard deals need it sooner.',
      '-# Only one shuffle in eight can be won. I only deal those, unless you choose Any or a number.',
    ].join('\n'),
  },
  stars: {
    tab: 'Stars',
    text: [
      'A win earns ★★★ with no rewind, ★★☆ with one or two, and ★☆☆ with more. You get none after a hint, or on a deal you have seen.',
      'A **rewind** is undoing a move that turned up a card, dealt the reserve or hit a lock.',
      'Winnable deals that I pick are **ranked**. Stars earn points in the daily, and in your first game a day at each difficulty.',
      'Find those in `/scorpion today`, and your results in `/scorpion stats` and `/scorpion history`.',
      '-# I store your Discord id, names, avatar, servers, settings, games, puzzles and challenges, and cannot read your messages. `/scorpion forget` erases your data.',
    ].join('\n'),
  },
};
