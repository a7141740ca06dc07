export const history = {
  title: 'Your games',
  practice: 'Practice',
  /** A note in a line of the list. */
  unfinished: 'unfinished',
  open: 'Open a game',

  leftUnfinished: 'You left this game unfinished.',
  playOn: 'Play on',
  replay: 'Replay',

  missed: {
    title: 'Missed dailies',
    about: 'These dailies have closed. You can still play them, but they will not be ranked.',
    choose: 'Choose a day',
    none: 'You have not missed any dailies.',
  },
};
