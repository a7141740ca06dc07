import type { Words } from '../index.ts';

export const language: Words['language'] = {
  name: 'Português do Brasil',
  locales: ['pt-BR'],
  automatic: '🌐 Idioma: o mesmo do Discord',
  chosen: ({ name }) => `🌐 Idioma: ${name}`,
};
