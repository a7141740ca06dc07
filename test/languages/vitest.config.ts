import { readdirSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import base, { SHARED } from '../../vitest.config.ts';

const translations = readdirSync('src/words', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'en')
  .map(({ name }) => name);

// The bot's tests again in each translation, whose longer words must keep within Discord's limits too.
export default defineConfig({
  test: {
    ...base.test,
    projects: translations.map((name) => ({
      extends: true,
      test: { ...SHARED, name, include: ['test/bot/*.test.ts'], env: { WORDS: name } },
    })),
  },
});
