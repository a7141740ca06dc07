import { en } from '../en/index.ts';
import type { Words } from '../index.ts';

export const ptBR: Words = {
  ...en,
  language: { ...en.language, name: 'Português do Brasil', locales: ['pt-BR'] },
};
