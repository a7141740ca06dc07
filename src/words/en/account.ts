// Settings and erasure.

export const account = {
  settingsHeading: '**Your settings** apply in every server and DM. Tap one to switch it.',
  settings: {
    fourColour: { label: 'Four-colour deck', effect: 'each suit has a colour of its own.' },
    highContrast: { label: 'High contrast', effect: 'plain, bright cards on a black table.' },
    privateGames: { label: 'Private games', effect: 'only you see your new games.' },
    textBoard: { label: 'Board as text', effect: 'words in place of the picture.' },
    compact: { label: 'Compact', effect: 'buttons alone, without the menu.' },
    autoPlay: {
      label: 'Auto-play',
      effect: 'sure moves play themselves, and Undo takes them back with yours.',
    },
  },
  setting: ({ label, effect }: { label: string; effect: string }) => `**${label}:** ${effect}`,
  toggle: ({ label, on }: { label: string; on: boolean }) => `${label}: ${on ? 'on' : 'off'}`,
  sample: 'A sample board:',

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
