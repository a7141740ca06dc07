import type { Words } from '../index.ts';

export const language: Words['language'] = {
  name: 'Français',
  locales: ['fr'],
  automatic: '🌐 Langue\u00a0: celle de Discord',
  chosen: ({ name }) => `🌐 Langue\u00a0: ${name}`,
};
