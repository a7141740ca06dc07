import type { Words } from '../index.ts';
import { date } from './format.ts';

export const five: Words['five'] = {
  name: 'Tagesrätsel',
  title: ({ day }) => `Tagesrätsel ${date(day)}`,
  heading: ({ level, of }) => `**Tagesrätsel** · ${level} von ${of}`,
  rule: 'Es zählt jeweils nur dein erster Versuch.',
  lessonFirst: 'Bei allen fünf zählt nur dein erster Versuch. Neu hier? Die Lektion dauert eine Minute.',
  yesterdays: ({ when }) =>
    `Das sind die Rätsel von gestern. Sie zählen bis ${when}, die heutigen kommen danach.`,
  closed: 'Diese Rätsel sind vorbei, dein Ergebnis kommt also in keine Tabelle.',
  missed: '❌ Das hast du nicht gelöst.',
  score: ({ count, of, time }) => `${count} von ${of} in ${time}`,
  secondGo: 'zweiter Anlauf',
  erased: 'Du hattest sie vor dem Löschen deiner Daten begonnen, daher stehst du nicht in der Tabelle.',
  inDm: 'Mit `/scorpion puzzle daily:True` auf einem Server kommst du in dessen Tabelle.',
  numbers: ({ numbers }) => `Ihre Nummern: ${numbers.join(' · ')}`,
  buttons: {
    puzzles: 'Rätsel',
    today: 'Heutige Rätsel',
    begin: 'Rätsel starten',
    result: 'Zum Ergebnis',
    more: 'Mehr Rätsel',
  },
};
