import type { Words } from '../index.ts';
import { counted, list } from './format.ts';

export const sharedBoard: Words['sharedBoard'] = {
  title: 'Gemeinsam',
  invitation: 'Alle hier können mitspielen. Ordnet jede Farbe von König bis Ass.',
  by: ({ name, news }) => `**${name}:** ${news}`,
  ended: 'Partie beendet.',
  won: ({ names, more }) => {
    const all = more > 0 ? [...names, counted(more, { one: 'weiteren Person', other: 'weiteren' })] : names;
    return all.length > 0 ? `🎉 **Gewonnen** von ${list(all)}!` : '🎉 **Gewonnen!**';
  },
  askToEnd: '**Die Partie für alle beenden oder von vorn beginnen?**',
  alreadyOpen: 'Dieser Kanal hat schon einen gemeinsamen Tisch. Beende ihn, um neu zu geben.',

  buttons: {
    endOrRestart: 'Beenden / von vorn',
    end: 'Partie beenden',
  },

  overtaken:
    'Jemand war schneller, also wurde dein Zug nicht gespielt. Sieh dir den Tisch an und tippe erneut.',
  stale: 'Der Tisch war schon weiter, also wurde dein Zug nicht gespielt. Jetzt ist er aktuell.',
  notPrivate:
    'Ein gemeinsamer Tisch ist für alle hier und kann nicht privat sein. Lass eine der beiden Optionen weg.',
  notChallenge: 'Eine Challenge spielst du allein. Lass `together` weg, um teilzunehmen.',
  nobodyHere:
    'Diese DM sieht sonst niemand. Gemeinsam spielen geht auf einem Server oder in einem Gruppenchat.',
  onlyAtHome: ({ channel }) => `Auf diesem Server wird in ${channel} gespielt. Spielt dort gemeinsam.`,
};
