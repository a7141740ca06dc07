import type { Words } from '../index.ts';
import { list } from './format.ts';

export const problems: Words['problems'] = {
  notADeal: ({ cause }) =>
    `Das ist keine Verteilungsnummer. ${cause}\nGib eine ganze Zahl wie \`1234567\` ein oder lass \`deal\` weg, dann gebe ich neu.`,

  causes: {
    'no-digits': 'Die Eingabe enthält keine Ziffern.',
    negative: 'Die Zahl ist negativ, die Nummern beginnen aber bei 1.',
    zero: 'Die Zahl ist null, die Nummern beginnen aber bei 1.',
    decimal: 'Die Zahl hat ein Dezimalzeichen, die Nummern sind aber ganze Zahlen.',
    'uneven-groups': 'Die Ziffern sind ungleich gruppiert, es könnten also mehrere Zahlen sein.',
    date: 'Das sieht wie ein Datum aus. Für ein früheres Tagesspiel gib seine Nummer ein.',
    'no-mention': 'Die Eingabe enthält andere Wörter, aber nichts wie „Verteilung #5“.',
    puzzle: 'Die Eingabe nennt ein Rätsel, und Rätsel haben eigene Nummern.',
    challenge: 'Das ist der Code einer Challenge, den nur der Bot nachschlagen kann.',
    'cut-code':
      'Dieser Challenge-Code ist unvollständig oder vertippt. Kopiere ihn noch mal oder füge den ganzen Post ein.',
    daily: 'Die Eingabe nennt ein Tagesspiel, und dessen Nummer ist geheim, bis sein Tag vorbei ist.',
    sealed:
      'Die Eingabe nennt eine Verteilung, deren Nummer bis zum Ende der Partie oder Challenge geheim ist.',
  },
  otherShuffle: ({ first }) =>
    `Ab ${first} steht „ms“ in PySolFC für ein anderes Mischverfahren, das es hier nicht gibt. Die Zahl allein ergibt eine andere Verteilung.`,
  several: ({ deals }) => `Die Eingabe nennt mehrere Verteilungen: ${list(deals)}.`,
  strayLetter: ({ text }) => `Der Buchstabe „${text}“ darin ist keine Ziffer.`,
  straySign: ({ text }) => `Das Zeichen „${text}“ darin ist keine Ziffer.`,
  tooLong: ({ found, most }) => `Die Zahl hat ${found} Ziffern, erlaubt sind höchstens ${most}.`,
};
