import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../src/discord/call.ts';
import { play as start } from '../src/discord/controls/start.ts';
import { badDealNote } from '../src/discord/messages/refusals.ts';
import { DIFFICULTY_CHOICES } from '../src/play/deals.ts';
import { choiceOption, DIFFICULTY_NAMES, dealOption, readChoice, readDeal } from './options.ts';

export const play: Subcommand = {
  data: {
    name: 'play',
    description: 'Start a game of Scorpion',
    options: [
      dealOption,
      choiceOption('difficulty', 'How hard a winnable deal you want; your choice is remembered', {
        ...DIFFICULTY_NAMES,
        any: 'Any (a raw shuffle, which may be unwinnable)',
      }),
      { type: ApplicationCommandOptionType.Boolean, name: 'private', description: 'Only you see the board' },
    ],
  },
  run(call, options) {
    const deal = readDeal(options);
    if (!deal.ok) return call.answer.post(badDealNote(deal.reason));
    return start(call, {
      deal: deal.value,
      difficulty: readChoice(options, 'difficulty', DIFFICULTY_CHOICES),
      private: options.getBoolean('private') ?? undefined,
    });
  },
};
