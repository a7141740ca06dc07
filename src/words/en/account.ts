// Settings and erasure.

export const account = {
  settingsHeading: '**Your settings**, in every server and DM',
  settings: {
    fourColour: 'Four-colour deck',
    highContrast: 'High contrast',
    privateGames: 'Private games',
    textBoard: 'Board as text',
    compact: 'Compact',
    autoPlay: 'Auto-play',
  },
  /** The other settings speak for themselves. */
  explained: ['**Compact** hides the menu of moves.', '**Auto-play** plays sure moves for you.'],
  toggle: ({ label, on }: { label: string; on: boolean }) => `${label}: ${on ? 'on' : 'off'}`,

  askToForget:
    '**Erase everything about you?** That deletes your games, wins, streaks, names and settings in every server, and cannot be undone.',
  whatStays:
    'I keep two notes, under a scrambled form of your id: whether you have seen today’s daily or a challenge’s deal, and whether an admin removed you from a leaderboard. Messages already posted stay on Discord.',
  erase: 'Erase everything',
  keep: 'Keep my data',
  kept: 'Nothing was erased.',
  erasures: {
    erased: 'Your data has been erased.',
    lingering:
      'Your data is deleted, but a copy stays in the database’s log while something else, such as a backup, is reading it. I will wipe that copy as soon as it has finished.',
  },
};
