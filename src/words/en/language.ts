export const language = {
  /** In the language itself. */
  name: 'English',
  /** The locales of Discord that it serves. */
  locales: ['en-US', 'en-GB'],
  /** The options of the setting. */
  automatic: '🌐 Language: as in Discord',
  chosen: ({ name }: { name: string }) => `🌐 Language: ${name}`,
};
