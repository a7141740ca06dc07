export const help = {
  rules: {
    tab: 'Rules',
    text: [
      '## How to play Scorpion',
      'Build each suit down from King to Ace. A finished run lifts off; four of them win.',
      '- Move **any face-up card** onto the next higher card of its suit, if that one is uncovered in another column. All cards on top come along.',
      '- Nothing goes on an **Ace**.',
      '- Only a **King** goes to an empty column.',
      '- An uncovered face-down card turns up.',
      '- Once a game, deal the **reserve**: a card each on columns 1, 2 and 3.',
      `Here 5♥\ufe0e moves onto 6♥\ufe0e, and carries three cards:`,
    ].join('\n'),
  },
  controls: {
    tab: 'Controls',
    text: [
      '## Controls',
      `- Each card that can move has a button: **9♠\ufe0e → 4** plays it to column 4. The two menus show you the move first.`,
      '- **Sure moves** and **Finish** never cost you a win. **Play without dealing** only saves taps: dealing first may be better.',
      '- **Undo** is unlimited. **More** rewinds, restarts, gives up, or moves the board down the chat.',
      '- **Hint** marks a move that still wins. If none does, **Rescue** goes back to where one did.',
      '- **Review** tells skill from luck in an ended game, and shows why a move lost.',
      '- A yellow card with ▶ can move. In a tall column, a grey band stands for cards already in order.',
      '`/scorpion resume` brings your game back, and `/scorpion settings` changes how it looks.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Strategy',
    text: [
      '## Strategy',
      '- A card laid on its parent stays there for good. Before you move, see what its load will cover.',
      '- Dig for the face-down cards first.',
      `- Beware of knots. If 7♣\ufe0e lies on top of 6♣\ufe0e in one column, the six is stuck until the seven, or a card between them, moves away.`,
      '- An Ace at the end of a column shuts it.',
      '- An empty column is precious. Give it to the King that frees the most.',
      '- The usual advice is to hold the reserve until you are stuck. It has exceptions: many hard deals need it dealt sooner.',
      '-# Only one shuffle in eight can be won, so I deal winnable games unless you ask for `any` or a number. A **Fair** one is won by taking the best odds, with no luck.',
    ].join('\n'),
  },
  compete: {
    tab: 'Compete',
    text: [
      '## Compete',
      '- A game is **ranked** when I picked the deal, you have not met it before, and you take no hint. Its number shows when it ends.',
      '- A **rewind** is one series of undos, one jump back or one restart. Standings go by hints, then rewinds, then time. A pause counts two minutes at most.',
      '- `/scorpion daily`: one deal a day, the same for all.',
      '- `/scorpion challenge`: a duel, or a tournament.',
      '- `/scorpion leaderboard`, `stats` and `history`: who is ahead, and how you are doing.',
      '### Your data',
      'I store your Discord id, display names, settings, games and challenges, and the ids of the servers that you play in. I cannot read your messages. `/scorpion forget` erases your data.',
    ].join('\n'),
  },
};
