import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Deine Einstellungen** gelten überall',
  settings: {
    fourColour: 'Vierfarbblatt',
    highContrast: 'Hoher Kontrast',
    privateGames: 'Private Partien',
    textBoard: 'Tisch als Text',
    compact: 'Kompakt',
    autoPlay: 'Automatik',
  },
  explained: ['**Kompakt** blendet das Zugmenü aus.', '**Automatik** spielt sichere Züge für dich.'],
  toggle: ({ label, on }) => `${label}: ${on ? 'an' : 'aus'}`,

  askToForget:
    '**Alles über dich löschen?** Deine Partien, Siege, Serien, Namen und Einstellungen verschwinden auf allen Servern. Das lässt sich nicht rückgängig machen.',
  whatStays:
    'Ich behalte zwei Vermerke unter einer unlesbaren Form deiner ID: ob du das heutige Tagesspiel oder die Verteilung einer Challenge gesehen hast, und ob dich ein Admin aus einer Bestenliste entfernt hat. Schon gepostete Nachrichten bleiben auf Discord.',
  erase: 'Alles löschen',
  keep: 'Daten behalten',
  kept: 'Es wurde nichts gelöscht.',
  erasures: {
    erased: 'Erledigt: Deine Daten sind gelöscht.',
    lingering:
      'Deine Daten sind gelöscht, aber eine Kopie bleibt im Log der Datenbank, solange ein anderes Programm sie liest, etwa ein Backup. Danach lösche ich auch die.',
  },
};
