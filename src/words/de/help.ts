import type { Words } from '../index.ts';

export const help: Words['help'] = {
  rules: {
    tab: 'Regeln',
    text: [
      '**Ordne jede Farbe von König bis Ass.** Mit allen vier gewinnst du.',
      '- **Jede offene Karte** darf auf die nächsthöhere ihrer Farbe, wenn die am Ende einer anderen Spalte liegt. Was darauf liegt, wandert mit.',
      '- Auf ein **Ass** passt nichts.',
      '- Nur **Könige** dürfen auf leere Spalten.',
      '- Freigelegte Karten drehen sich um.',
      '- Die **Reserve** legst du einmal: je eine Karte auf Spalte 1, 2 und 3.',
    ].join('\n'),
  },
  controls: {
    tab: 'Buttons',
    text: [
      '- Gelbe Karten sind spielbar. **9♠\ufe0e → 4** legt die Karte auf Spalte 4, das Menü zeigt den Zug vorab.',
      '- **Abräumen** und **sichere Züge** kosten nie den Sieg.',
      '- **Rückgängig** geht unbegrenzt. Unter **Mehr** springst du zurück oder gibst auf.',
      '- **Tipp** zeigt einen Gewinnzug.',
      '- 🔒 heißt: kein Sieg mehr möglich. Dann hilft **Zurückgehen**.',
      '- **Analyse** zeigt die Schlüsselmomente einer beendeten Partie.',
      '- Ein graues Band steht für schon geordnete Karten.',
      '`/scorpion resume` holt deine Partie zurück, `/scorpion settings` ändert ihr Aussehen.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Taktik',
    text: [
      '- Einmal angelegt, bleibt eine Karte dort. Prüfe erst, was die mitwandernden Karten zudecken.',
      '- Vorsicht, **Blockade**: Liegt 7♣\ufe0e auf 6♣\ufe0e, steckt die Sechs fest, bis die Sieben weg ist.',
      '- Rückgängig ist gratis, wenn du keine neue Karte und keine Blockade gesehen hast.',
      '- Ein Ass am Ende sperrt die Spalte.',
      '- Gib eine leere Spalte dem König, der am meisten befreit.',
      '- Spar die Reserve, bis nichts mehr geht. Viele schwere Verteilungen brauchen sie aber früher.',
      '-# Nur jede achte Verteilung ist lösbar. Ich gebe nur die, außer bei „Beliebig“ oder Nummer.',
    ].join('\n'),
  },
  stars: {
    tab: 'Sterne',
    text: [
      '★★★ ohne Rücksprung, ★★☆ mit bis zu zwei, ★☆☆ mit mehr. Mit Tipp oder bekannter Verteilung gibt es keine.',
      'Ein **Rücksprung** nimmt einen Zug zurück, der eine Karte, die Reserve oder eine Blockade gezeigt hat.',
      'Lösbare Verteilungen von mir sind **gewertet**. Punkte bringen täglich das Tagesspiel und die erste jeder Stufe.',
      'Du findest sie in `/scorpion today`, deine Ergebnisse in `/scorpion stats` und `/scorpion history`.',
      '-# Ich speichere deine Discord-ID, Namen, Avatar, Server, Einstellungen, Partien, Rätsel und Challenges. Deine Nachrichten kann ich nicht lesen. `/scorpion forget` löscht deine Daten.',
    ].join('\n'),
  },
};
