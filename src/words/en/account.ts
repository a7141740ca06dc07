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
  explained: ['**Compact:** buttons alone, with no menu.', '**Auto-play:** sure moves play themselves.'],
  toggle: ({ label, on }: { label: string; on: boolean }) => `${label}: ${on ? 'on' : 'off'}`,

  askToForget:
    '**Erase everything about you?** Your games, wins, streaks, names and settings go, in every server. This cannot be undone.',
  whatStays:
    'Two marks stay, under a hash of your id: that you have seen today’s daily or a challenge’s deal, and any removal from a leaderboard by an admin. Messages already posted stay on Discord.',
  erase: 'Erase everything',
  keep: 'Keep my data',
  kept: 'Nothing was erased.',
  erasures: {
    erased: 'Done: your data is erased.',
    lingering:
      'Your data is deleted, but something on the host, such as a backup, is reading the database. A copy stays in its log file until that ends, and then I wipe it too.',
  },
};
