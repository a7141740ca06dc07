import {
  type ChatInputCommandInteraction,
  type Client,
  type InteractionReplyOptions,
  PermissionFlagsBits,
  Routes,
  SlashCommandBuilder,
} from 'discord.js';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { type Playground, type PlaygroundOptions, startPlayground } from '../../src/playground/playground.ts';
import { logIn, nextInteraction, shop } from '../stand-in/tiny-bot.ts';
import { openPage } from './chromium.ts';

export const PHONE = { width: 360, height: 640 };

const office = new SlashCommandBuilder()
  .setName('office')
  .setDescription('For the manager')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageRoles)
  .addChannelOption((it) => it.setName('channel').setDescription('Where'))
  .addRoleOption((it) => it.setName('staff').setDescription('Who'));

interface Shop {
  page: Page;
  client: Client<true>;
  playground: Playground;
}

/** The page with a bot that is not Scorpion, and that each test answers for. */
export async function openShop(viewport?: typeof PHONE, options?: Partial<PlaygroundOptions>): Promise<Shop> {
  const playground = await startPlayground({ port: 0, firstCommand: 'shop look', ...options });
  onTestFinished(() => playground.close());
  const client = await logIn(playground.apiUrl, playground.token);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: [shop, office] });
  return { page: await openPage(playground.url, viewport), client, playground };
}

export async function receive<T = ChatInputCommandInteraction>(
  client: Client,
  action: Promise<void>,
): Promise<T> {
  const [interaction] = await Promise.all([nextInteraction<T>(client), action]);
  return interaction;
}

export async function show(reply: InteractionReplyOptions, viewport?: typeof PHONE): Promise<Shop> {
  const opened = await openShop(viewport);
  const { page, client } = opened;
  await (await receive(client, page.getByRole('button', { name: '/shop look' }).click())).reply(reply);
  await page.getByRole('article').waitFor();
  return opened;
}

export const buttons = (...labels: string[]): InteractionReplyOptions['components'] => [
  { type: 1, components: labels.map((label) => ({ type: 2, style: 2, label, custom_id: label })) },
];
