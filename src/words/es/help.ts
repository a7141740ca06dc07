import type { Words } from '../index.ts';

export const help: Words['help'] = {
  rules: {
    tab: 'Reglas',
    text: [
      '**Ordena cada palo, del rey al as.** Con los cuatro, ganas.',
      '- **Toda carta boca arriba** puede ir sobre la inmediata superior de su palo, si esta es la última de otra columna. Se lleva las de encima.',
      '- Sobre un **as** no va nada.',
      '- A una columna vacía solo va un **rey**.',
      '- Lo que destapas se pone boca arriba.',
      '- La **reserva** se saca una vez: tres cartas, a las columnas 1, 2 y 3.',
    ].join('\n'),
  },
  controls: {
    tab: 'Uso',
    text: [
      '- Puedes mover las cartas amarillas. **9♠\ufe0e → 4** la lleva a la columna 4; el menú da una vista previa.',
      '- **Completar** y las **jugadas seguras** nunca te hacen perder.',
      '- **Deshacer** no tiene límite. En **Más** retrocedes, reinicias o abandonas.',
      '- **Pista** marca una jugada ganadora.',
      '- 🔒 indica que ya no puedes ganar. Toca **Retroceder** y prueba otra cosa.',
      '- **Análisis** muestra, al acabar, los momentos clave.',
      '- La franja gris resume cartas ya en orden.',
      '`/scorpion resume` recupera tu partida y `/scorpion settings` cambia su aspecto.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Consejos',
    text: [
      '- Una carta enlazada ya no se separa. Mira antes qué taparán las que lleva encima.',
      '- Ojo con los **bloqueos**: con 7♣\ufe0e encima, 6♣\ufe0e no sale hasta que se vaya el siete.',
      '- Deshacer es gratis si no has visto una carta nueva, la reserva o un bloqueo.',
      '- Un as al final cierra la columna.',
      '- Da la columna vacía al rey que más libere.',
      '- Guarda la reserva hasta atascarte, aunque muchos repartos difíciles la piden antes.',
      '-# Solo un reparto de cada ocho tiene solución. Te doy de esos, salvo que pidas «Al azar» o un número.',
    ].join('\n'),
  },
  stars: {
    tab: 'Puntos',
    text: [
      '★★★ sin retrocesos, ★★☆ con uno o dos, ★☆☆ con más. Con pista, o en un reparto ya visto, ninguna.',
      'Un **retroceso** es deshacer una jugada que mostró una carta, la reserva o un bloqueo.',
      'Mis repartos con solución son **puntuables**. Cada día dan puntos el diario y el primero de cada dificultad.',
      'Están en `/scorpion today`, y tus resultados, en `/scorpion stats` y `/scorpion history`.',
      '-# Guardo tu ID de Discord, nombres, avatar, servidores, ajustes, partidas, puzles y desafíos; no puedo leer tus mensajes. `/scorpion forget` borra tus datos.',
    ].join('\n'),
  },
};
