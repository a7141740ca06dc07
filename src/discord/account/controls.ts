import { languageOf, type Words, wordsFor } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { questionRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, note, type Post } from '../message/post.ts';
import { lines } from '../message/text.ts';
import { helpPost } from './help.ts';
import { AUTOMATIC, settingsPost } from './settings.ts';
import { statsPost } from './stats.ts';
import { todayPost } from './today.ts';

export const forgetQuestion = ({ account }: Words): Post => ({
  content: lines(account.askToForget, account.whatStays),
  rows: questionRows(
    [button(account.erase, buttonId('forget', { agreed: true }), 'danger')],
    button(account.keep, buttonId('forget', { agreed: false })),
  ),
  private: true,
});

export const showToday = ({ words, player, answer }: InteractionContext): Promise<void> =>
  answer.post(todayPost(words, player.todayView(), player.preferences()));

export const accountControls = {
  async setting({ words, player, answer }, { name, on }) {
    await player.setPreference(name, on);
    return answer.update(settingsPost(words, player));
  },

  async language({ player, answer, interaction }, { language }) {
    await player.setLanguage(language === AUTOMATIC ? null : languageOf(language));
    return answer.update(settingsPost(wordsFor(player.language() ?? interaction.locale), player));
  },

  help({ words, answer }, { page }) {
    const post = helpPost(words, page);
    return page === 0 ? answer.post(post) : answer.update(post);
  },

  today: showToday,

  /**
   * A tap by the player whose stats these are updates the card. Anyone else gets their own stats, in private.
   */
  stats({ words, player, answer }, { asker, scope }) {
    const post = statsPost(words, player, player.stats(player.id, scope), player.preferences());
    return asker === player.id ? answer.update(post) : answer.post({ ...post, private: true });
  },

  async forget({ words: { account }, player, answer, channels }, { agreed }) {
    if (!agreed) return answer.update(note(account.kept));
    const erasure = await player.forget();
    channels.avatars.forget(player.id);
    return answer.update(note(account.erasures[erasure]));
  },

  cancel: ({ words, answer }) => answer.update(note(words.common.nothingChanged)),
} satisfies Partial<Handlers>;
