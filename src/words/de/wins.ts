import type { Words } from '../index.ts';
import { counted } from './format.ts';

export const wins: Words['wins'] = {
  removed: ({ name }) =>
    `**${name}** ist aus den Bestenlisten und Tabellen dieses Servers entfernt, zählt nicht mehr für die Serverserie und darf an keinen gemeinsamen Tisch. Die Partien bleiben erhalten: \`/scorpion-admin restore\` holt die Person zurück.`,
  restored: ({ name }) =>
    `**${name}** steht wieder in den Bestenlisten und Tabellen dieses Servers, mit allen Siegen.`,
  removedAlready: ({ name }) => `**${name}** war schon entfernt, es wurde also nichts geändert.`,
  notRemoved: ({ name }) => `**${name}** war nicht entfernt, es wurde also nichts geändert.`,

  count: ({ count }) => counted(count, { one: 'Sieg, der hier zählt', other: 'Siege, die hier zählen' }),
  voidedTitle: ({ title }) => `~~${title}~~ annulliert`,
  aboutVoids: 'Ein annullierter Sieg zählt auf diesem Server nicht, bis du ihn wiederherstellst.',
  voidedHere: ({ title }) =>
    `Ein Admin hat deinen Sieg annulliert (${title}). Er zählt in den Bestenlisten und Tabellen dieses Servers nicht mehr.`,
  voidedElsewhere: ({ title }) =>
    `Ein Admin eines anderen Servers hat deinen Sieg annulliert (${title}). Er zählt dort nicht mehr.`,
  voidOne: 'Sieg annullieren',
  restoreOne: 'Annullierten Sieg wiederherstellen',
  winVoided: 'Der Sieg ist annulliert.',
  winRestored: 'Der Sieg ist wiederhergestellt.',
};
