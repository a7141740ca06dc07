// The transport alone: discord.js, answering everything with one ready-made board in its usual way.
import { readFileSync } from 'node:fs';
import { Events } from 'discord.js';
import { createClient } from '../../src/discord/transport/client.ts';

const { content, components } = JSON.parse(readFileSync('board.json', 'utf8'));
const board = { content, components, files: [{ attachment: readFileSync('board.png'), name: 'board.png' }] };
const token = process.env.DISCORD_TOKEN ?? '';
const client = createClient({ token, apiUrl: process.env.DISCORD_API_URL ?? '', cdnUrl: '' });
// The board is in the API's own spelling, and a copy in snake case would lower the ceiling.
client.options.jsonTransformer = (payload) => payload;

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isMessageComponent()) await interaction.update({ ...board });
  else if (interaction.isChatInputCommand()) await interaction.reply({ ...board });
});
client.once(Events.ClientReady, () => console.log('"Ready"'));
await client.login(token);
