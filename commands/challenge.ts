import { challenge as issue } from '../src/discord/challenge/controls.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import { DIFFICULTIES } from '../src/engine/grade.ts';
import { Refusal, TERMS } from '../src/play/index.ts';
import { choiceOption, DIFFICULTY_NAMES, dealOption, readChoice, readDeal, userOption } from './options.ts';

export const challenge: Subcommand = {
  data: {
    name: 'challenge',
    description: 'Challenge a friend, or everyone here, to the same deal',
    options: [
      userOption('friend', 'Who to challenge; leave out for anyone'),
      dealOption,
      choiceOption('difficulty', 'How hard the deal is, if you give no number', DIFFICULTY_NAMES),
      choiceOption('closes', 'Make it a tournament: the deal stays secret until it closes with a podium', {
        hour: 'In an hour',
        day: 'In a day',
        'three-days': 'In three days',
        week: 'In a week',
      }),
    ],
  },
  run(context, options) {
    const friend = options.getUser('friend');
    if (friend?.bot) throw new Refusal('challenge-bot');
    const deal = readDeal(options);
    if (!deal.ok) return context.answer.post(badDealNote(deal.reason));
    return issue(context, {
      friend: friend?.id,
      deal: deal.value,
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      closes: readChoice(options, 'closes', TERMS),
    });
  },
};
