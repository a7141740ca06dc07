import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Deine Einstellungen** gelten auf allen Servern und in DMs. Tippe zum Umschalten.',
  settings: {
    fourColour: { label: 'Vierfarbblatt', effect: 'Kreuz, Pik, Herz und Karo in je eigener Farbe.' },
    highContrast: { label: 'Hoher Kontrast', effect: 'schlichte, helle Karten auf schwarzem Tisch.' },
    privateGames: { label: 'Private Partien', effect: 'Nur du siehst deine neuen Partien.' },
    textBoard: { label: 'Tisch als Text', effect: 'Worte statt Bild.' },
    compact: { label: 'Kompakt', effect: 'nur Buttons, kein Menü.' },
    autoPlay: {
      label: 'Automatik',
      effect: 'Sichere Züge laufen von selbst, und „Rückgängig“ nimmt sie mit deinem Zug zurück.',
    },
  },
  setting: ({ label, effect }) => `**${label}:** ${effect}`,
  toggle: ({ label, on }) => `${label}: ${on ? 'an' : 'aus'}`,
  sample: 'So sieht der Tisch aus:',

  askToForget:
    '**Alles über dich löschen?** Deine Partien, Siege, Serien, Namen und Einstellungen verschwinden auf allen Servern. Das lässt sich nicht rückgängig machen.',
  whatStays:
    'Zwei Vermerke bleiben unter einem Hash deiner ID: dass du das heutige Tagesspiel oder die Verteilung einer Challenge gesehen hast, und ob dich ein Admin aus einer Bestenliste entfernt hat. Schon gepostete Nachrichten bleiben auf Discord.',
  erase: 'Alles löschen',
  keep: 'Daten behalten',
  kept: 'Es wurde nichts gelöscht.',
  erasures: {
    erased: 'Erledigt: Deine Daten sind gelöscht.',
    lingering:
      'Deine Daten sind gelöscht, aber auf dem Host liest gerade etwas die Datenbank, etwa ein Backup. So lange bleibt eine Kopie in ihrer Logdatei, danach lösche ich auch die.',
  },
};
