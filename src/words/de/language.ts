import type { Words } from '../index.ts';

export const language: Words['language'] = {
  name: 'Deutsch',
  locales: ['de'],
  automatic: '🌐 Sprache: wie in Discord',
  chosen: ({ name }) => `🌐 Sprache: ${name}`,
};
