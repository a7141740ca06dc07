// The descriptions of the commands and their options. Discord allows each 100 characters.

export const commands = {
  scorpion: 'Scorpion Solitaire',
  today: 'See today’s games, your stars in them, and your place this week',
  play: {
    about: 'Start a game of Scorpion',
    deal: 'A deal number, or a challenge’s code',
    difficulty: 'How hard the deal should be; I remember your choice',
    anyDifficulty: 'Any (a random shuffle, which may be unwinnable)',
    private: 'Only you see the board',
    together: 'One board that everyone in this channel can play',
  },
  resume: 'Bring back a game that you have not finished',
  puzzle: {
    about: 'Solve a small endgame in a few taps',
    level: 'From 1 to 7; leave it out to get one that suits your rating',
    daily: 'Play today’s five puzzles, which are the same for everyone',
    number: 'A puzzle’s number, to play the same one as a friend',
  },
  daily: {
    about: 'Play today’s deal, the same for everyone, or see its standings',
    standings: 'See the standings for today and earlier days, without playing',
  },
  challenge: {
    about: 'Challenge a friend, or everyone here, to the same deal',
    friend: 'Who to challenge; leave it out to challenge everyone',
    deal: 'A deal number, if you want to choose the deal',
    difficulty: 'How hard the deal should be; leave it out for medium or harder',
    closes: 'Set a deadline; if you name no friend, that makes it a tournament with a podium',
    terms: { hour: 'In an hour', day: 'In a day', 'three-days': 'In three days', week: 'In a week' },
  },
  leaderboard: {
    about: 'See who leads this server',
    by: 'What to rank the players by',
    period: 'Which stretch of time to count',
  },
  stats: {
    about: 'Show stars, wins, streaks, best times and traps avoided',
    player: 'Whose stats to show; leave it out for your own',
  },
  history: 'Review or replay your games, and play dailies that you missed',
  settings: 'Change how the board looks, your language, auto-play and who sees your games',
  help: 'Read the rules, the controls and some tips',
  forget: 'Erase your games, wins and settings from this bot',

  admin: 'Manage Scorpion in this server',
  setup: {
    about: 'Set up the day’s post and the roles, or check that they work',
    channel: 'The home channel, which gets one post a day',
    hour: 'When to post, from 0 to 23 in the bot’s time zone; 0 means half past midnight',
    ping: 'A role with no permissions, which members can join to be pinged by the day’s post',
    champion: 'A role with no permissions, for whoever won the most points last week',
    quiet: 'Make my answers private outside the home channel',
    language: 'The language of the day’s post, challenges and shared boards',
  },
  season: {
    about: 'End the season and start a new one; I will ask you to confirm',
    undo: 'Undo the current season, and carry on with the one before',
  },
  remove: 'Take a player off this server’s leaderboards and standings',
  restore: 'Put a removed player back on the leaderboards and standings',
  wins: 'List a player’s ranked wins here, and void or restore one',
  player: 'Which player',
};
