// The descriptions of the commands and their options. Discord allows each 100 characters.

export const commands = {
  scorpion: 'Scorpion Solitaire',
  today: 'Today’s games, your stars in them, and your place this week',
  play: {
    about: 'Start a game of Scorpion',
    deal: 'A deal number, or a challenge’s code',
    difficulty: 'How hard a winnable deal you want; your choice is remembered',
    anyDifficulty: 'Any (a raw shuffle, which may be unwinnable)',
    private: 'Only you see the board',
    together: 'One board that everyone in this channel can play',
  },
  resume: 'Post your open game here again',
  puzzle: {
    about: 'Solve a small endgame in a few taps',
    level: 'From 1 to 7; left out, it follows your rating',
    daily: 'Today’s five, the same for everyone',
    number: 'A puzzle’s number, for the same one as anyone else who plays it',
  },
  daily: {
    about: 'Play today’s deal, the same for everyone, or see its standings',
    standings: 'Only read the standings, of today and earlier days',
  },
  challenge: {
    about: 'Challenge a friend, or everyone here, to the same deal',
    friend: 'Who to challenge; leave out for anyone',
    deal: 'A deal number, for the same layout as anyone else who plays it',
    difficulty: 'How hard the deal is, if you give no number; at least medium if left out',
    closes: 'Make it a tournament: the deal stays secret until it closes with a podium',
    terms: { hour: 'In an hour', day: 'In a day', 'three-days': 'In three days', week: 'In a week' },
  },
  leaderboard: {
    about: 'See who leads this server',
    by: 'What to rank by; if left out, ranked wins, or points where there is a champion role',
    period: 'If left out, all time or this season; but this week, with a champion role and no other option',
  },
  stats: {
    about: 'Show stars, wins, streaks, best times and traps avoided',
    player: 'Whose record in this server; yours if left out',
  },
  history: 'Review or replay your games, and play dailies that you missed',
  settings: 'Four-colour deck, compact board, auto-play, private games, language and more',
  help: 'The rules, the controls and some strategy',
  forget: 'Erase your games, wins and settings from this bot',

  admin: 'Manage Scorpion in this server',
  setup: {
    about: 'Set up the day’s post and the roles, or see how things stand',
    channel: 'The home channel, which gets one post a day',
    hour: 'The hour of that post and its ping, from 0 to 23 in the bot’s time zone',
    ping: 'A plain role that members can join, to be pinged by that post',
    champion: 'A plain role for last week’s leader by points',
    quiet: 'Outside the home channel, answers are private',
    language: 'The language of the day’s post, challenges and shared boards',
  },
  season: {
    about: 'End the season and start a new one, after asking',
    undo: 'Take the present season back instead',
  },
  remove: 'Take a player off this server’s leaderboard',
  restore: 'Put a removed player back on the leaderboard',
  wins: 'List a player’s ranked wins here, and void or restore one',
  player: 'The player',
};
