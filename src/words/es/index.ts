import { en } from '../en/index.ts';
import type { Words } from '../index.ts';

export const es: Words = {
  ...en,
  language: { ...en.language, name: 'Español', locales: ['es-ES', 'es-419'] },
};
