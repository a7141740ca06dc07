import type { Subcommand } from '../src/discord/call.ts';
import { challenge as issue } from '../src/discord/controls/challenge.ts';
import { badDealNote } from '../src/discord/messages/refusals.ts';
import { DIFFICULTIES } from '../src/engine/grade.ts';
import { Refusal } from '../src/play/refusal.ts';
import { choiceOption, DIFFICULTY_NAMES, dealOption, readChoice, readDeal, userOption } from './options.ts';

export const challenge: Subcommand = {
  data: {
    name: 'challenge',
    description: 'Challenge a friend, or everyone here, to the same deal',
    options: [
      userOption('friend', 'Who to challenge; leave out for anyone'),
      dealOption,
      choiceOption('difficulty', 'How hard the deal is, if you give no number', DIFFICULTY_NAMES),
    ],
  },
  run(call, options) {
    const friend = options.getUser('friend');
    if (friend?.bot) throw new Refusal('challenge-bot');
    const deal = readDeal(options);
    if (!deal.ok) return call.answer.post(badDealNote(deal.reason));
    return issue(call, {
      friend: friend?.id,
      deal: deal.value,
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
    });
  },
};
