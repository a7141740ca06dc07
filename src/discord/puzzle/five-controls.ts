import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import type { FiveView } from '../../play/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { dayNote, fivePost, fiveSharePost, lessonFirst, reportPost } from './five-messages.ts';

export async function openFive({ words, player, answer }: InteractionContext, agreed = false): Promise<void> {
  if (!agreed && player.isNewToScorpion()) return answer.post(lessonFirst(words));
  const five = await player.joinFive();
  const post = fivePost(words, player, five, dayNote(words, five));
  return agreed ? answer.update(post) : answer.post(post);
}

const show = ({ words, player, answer }: InteractionContext, five: FiveView): Promise<void> =>
  answer.update(fivePost(words, player, five));

export const fiveControls = {
  five: (context, { agreed }) => openFive(context, agreed),
  fiveMove: async (context, { move, ...ref }) =>
    show(context, await context.player.fiveMove(ref, unwrap(parseMove(move)))),
  fiveShow: (context, ref) => show(context, context.player.showFiveMove(ref)),
  fiveWhy: (context, { move, ...ref }) =>
    show(context, context.player.explainFiveMiss(ref, unwrap(parseMove(move)))),
  fiveNext: async (context, ref) => show(context, await context.player.fiveNext(ref)),
  fiveShare: ({ serverWords, player, answer }, { day }) =>
    answer.post(fiveSharePost(serverWords, player.name, player.fiveReport(day))),
  fiveStandings: ({ words, player, answer }, { day }) =>
    answer.post(reportPost(words, player.fiveReport(day))),
  fivePage: ({ words, player, answer }, { day, page }) =>
    answer.update(reportPost(words, player.fiveReport(day, page))),
} satisfies Partial<Handlers>;
