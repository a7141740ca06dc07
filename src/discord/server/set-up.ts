// These handlers run `/scorpion-admin setup` and its panel. The play layer checks the admin's permissions on
// every call.

import { Refusal, type SetUp } from '../../play/index.ts';
import { languageOf } from '../../words/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { note, type Post } from '../message/post.ts';
import { lines } from '../message/text.ts';
import { botPermissionsIn } from '../transport/origin.ts';
import { findingsFor, type Permissions } from './set-up-checks.ts';
import { type Headline, languagePanel, SERVERS_OWN, setUpPanel } from './set-up-panel.ts';
import { troubleLine } from './troubles.ts';

/** Answers a command with the panel, or redraws the panel that was tapped. */
async function showPanel(
  context: InteractionContext,
  headline: Headline,
  granted?: Permissions,
): Promise<void> {
  const { words, player, answer } = context;
  player.checkSetUp({});
  const findings = await findingsFor(context, player.setUp(), granted);
  // A deleted role shows in no picker, so the admin could not clear it. The bot clears it for them.
  for (const { deleted } of findings) if (deleted) await player.changeSetUp({ [deleted]: null });
  // This is read last, since another tap may have changed it while Discord was being asked.
  const setUp = player.setUpReport();
  const warnings = new Set([
    ...setUp.troubles.map((trouble) => troubleLine(words, trouble)),
    ...findings.map(({ text }) => text),
  ]);
  await answer.update(setUpPanel(context, setUp, [...warnings], headline));
  // The panel has listed the troubles, so no separate note need follow.
  await player.noteTroublesTold(setUp.troubles);
}

/**
 * Says whether a change works only if the bot is a member of the server. Choosing a language works without
 * that, and so does turning anything off.
 */
const needsMembership = (change: Partial<SetUp>): boolean =>
  Object.entries(change).some(([part, value]) => part !== 'language' && value !== null && value !== false);

/** Saves the whole change, or none of it. If the change is refused, it returns a note that says why. */
async function tryChange(
  context: InteractionContext,
  change: Partial<SetUp>,
  granted?: Permissions,
): Promise<Post | undefined> {
  const { words, player } = context;
  try {
    player.checkSetUp(change);
    const findings = needsMembership(change) ? await findingsFor(context, change, granted) : [];
    const faults = findings.filter(({ isWarning }) => !isWarning).map(({ text }) => `⚠️ ${text}`);
    if (faults.length > 0) return note(lines(`**${words.common.nothingChanged}**`, ...faults));
    await player.changeSetUp(change);
    return undefined;
  } catch (error) {
    const reason = error instanceof Refusal && error.reason;
    if (reason === 'not-role-manager' || reason === 'same-role') return note(words.refusals.because[reason]);
    throw error;
  }
}

export async function showSetUp(
  context: InteractionContext,
  change: Partial<SetUp>,
  granted?: Permissions,
): Promise<void> {
  if (Object.keys(change).length === 0) return showPanel(context, 'report');
  const refusal = await tryChange(context, change, granted);
  if (!refusal) return showPanel(context, 'saved', granted);
  // A picker goes on showing a refused choice until the panel is drawn again.
  if (context.interaction.isMessageComponent()) await showPanel(context, 'report');
  return context.answer.post(refusal);
}

export const setUpControls = {
  setUp: (context) => showPanel(context, 'report'),

  setUpPick(context, { part, choice = null }) {
    const { interaction } = context;
    const channel = interaction.isChannelSelectMenu() ? interaction.channels.first() : undefined;
    return showSetUp(context, { [part]: choice }, channel && botPermissionsIn(channel));
  },

  setUpHour: (context, { hour }) => showSetUp(context, { hour }),
  setUpQuiet: (context, { quiet }) => showSetUp(context, { quiet }),
  setUpLanguages: (context) => context.answer.update(languagePanel(context, context.player.setUpReport())),
  setUpLanguage: (context, { language }) =>
    showSetUp(context, { language: language === SERVERS_OWN ? null : languageOf(language) }),

  async retrySetUp(context) {
    await context.player.retrySetUp();
    return showPanel(context, 'retrying');
  },
} satisfies Partial<Handlers>;
