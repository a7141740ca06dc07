import { questionRows } from '../buttons.ts';
import type { Handlers } from '../context.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, note, type Post } from '../transport/post.ts';
import { lines } from '../words.ts';
import { helpPost } from './help.ts';
import { settingsPost } from './settings.ts';

export const FORGET_QUESTION: Post = {
  content: lines(
    '**Erase everything about you?** Your games, wins, streaks, names and settings go, in every server. This cannot be undone.',
    'Two marks stay, under a hash of your id: that you have seen today’s daily or a challenge’s deal, and any removal from a leaderboard by an admin. Messages already posted stay on Discord.',
  ),
  rows: questionRows(
    [button('Erase everything', buttonId('forget', { agreed: true }), 'danger')],
    button('Keep my data', buttonId('forget', { agreed: false })),
  ),
  private: true,
};

const ERASURES = {
  erased: 'Done: your data is erased.',
  lingering:
    'Your data is deleted, but something on the host, such as a backup, is reading the database. A copy stays in its log file until that ends, and then I wipe it too.',
};

export const accountControls = {
  async setting({ player, answer }, { name, on }) {
    await player.setPreference(name, on);
    return answer.update(settingsPost(player.preferences()));
  },

  help({ player, answer }, { page }) {
    const post = helpPost(page, player.preferences());
    return page === 0 ? answer.post(post) : answer.update(post);
  },

  forget: async ({ player, answer }, { agreed }) =>
    answer.update(note(agreed ? ERASURES[await player.forget()] : 'Nothing was erased.')),

  cancel: ({ answer }) => answer.update(note('Nothing has changed.')),
} satisfies Partial<Handlers>;
