import { forget, preferencesOf, setPreference } from '../../play/account.ts';
import type { Handlers } from '../call.ts';
import { helpPost } from '../messages/help.ts';
import { settingsPost } from '../messages/settings.ts';
import { note } from '../transport/post.ts';

export const accountControls = {
  setting({ visit, answer }, { name, on }) {
    setPreference(visit, name, on);
    return answer.update(settingsPost(preferencesOf(visit)));
  },

  help({ visit, answer }, { page }) {
    const post = helpPost(page, preferencesOf(visit));
    return page === 0 ? answer.post(post) : answer.update(post);
  },

  forget({ visit, answer }, { agreed }) {
    if (agreed) forget(visit);
    return answer.update(note(agreed ? 'Done: your data is erased.' : 'Nothing was erased.'));
  },
} satisfies Partial<Handlers>;
