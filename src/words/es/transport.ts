import type { Words } from '../index.ts';

export const transport: Words['transport'] = {
  oneMoment: 'Un momento…',
  unseen:
    'Solo tú ves eso: aquí Discord hace privadas mis respuestas para ti. Un admin puede añadirme al servidor, o permitirte **Usar aplicaciones externas** y **Enviar mensajes** en este canal. O prueba en otro canal o en un MD grupal.',
  undelivered:
    'Puede que mi respuesta no llegara a Discord, pero lo que hiciste está guardado. Toca otra vez o usa `/scorpion resume`.',
  fault: 'Algo falló por mi parte. Inténtalo de nuevo o usa `/scorpion resume`.',
};
