import { ApplicationCommandOptionType } from 'discord.js';
import { resume as bringBack, play as start } from '../src/discord/board/start.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import { DIFFICULTY_CHOICES } from '../src/play/index.ts';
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
  run(context, options) {
    const deal = readDeal(options);
    if (!deal.ok) return context.answer.post(badDealNote(deal.reason));
    return start(context, {
      deal: deal.value,
      difficulty: readChoice(options, 'difficulty', DIFFICULTY_CHOICES),
      private: options.getBoolean('private') ?? undefined,
    });
  },
};

export const resume: Subcommand = {
  data: { name: 'resume', description: 'Post your open game here again' },
  run: bringBack,
};
