import { en } from '../en/index.ts';
import type { Words } from '../index.ts';

export const de: Words = { ...en, language: { ...en.language, name: 'Deutsch', locales: ['de'] } };
