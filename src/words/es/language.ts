import type { Words } from '../index.ts';

export const language: Words['language'] = {
  name: 'Español',
  locales: ['es-ES', 'es-419'],
  automatic: '🌐 Idioma: el de Discord',
  chosen: ({ name }) => `🌐 Idioma: ${name}`,
};
