// One line for each language, under the code that settings store.

export { de } from './de/index.ts';
export { en } from './en/index.ts';
export { es } from './es/index.ts';
export { fr } from './fr/index.ts';
export { ptBR as 'pt-BR' } from './pt-BR/index.ts';
