import { PermissionFlagsBits } from 'discord.js';
import type { Services } from '../play/context.ts';
import { DMS } from '../play/records.ts';
import { reasonFor, StaleClick } from '../play/refusal.ts';
import type { Logger } from '../support/logger.ts';
import type { Call, Command } from './call.ts';
import { runControl } from './controls/index.ts';
import { staleBoard } from './messages/board.ts';
import { refusalNote, UNKNOWN_CONTROL } from './messages/refusals.ts';
import { parseControl } from './transport/custom-id.ts';
import { displayName } from './transport/names.ts';
import type { Answerable } from './transport/responder.ts';
import type { Dispatch } from './transport/router.ts';

async function run(commands: readonly Command[], call: Call, interaction: Answerable): Promise<void> {
  call.visit.limits.spend(call.visit.player, 'clicks');
  if (interaction.isMessageComponent()) {
    const control = parseControl(
      interaction.customId,
      interaction.isStringSelectMenu() ? interaction.values : [],
    );
    return control ? runControl(call, control) : call.answer.post(UNKNOWN_CONTROL);
  }
  const subcommand = commands
    .find(({ data }) => data.name === interaction.commandName)
    ?.subcommands.find(({ data }) => data.name === interaction.options.getSubcommand(false));
  return subcommand ? subcommand.run(call, interaction.options) : call.answer.post(UNKNOWN_CONTROL);
}

export function createDispatch(commands: readonly Command[], services: Services, log: Logger): Dispatch {
  return (interaction, answer) => {
    const { user, member, guildId, memberPermissions } = interaction;
    const visit = { ...services, player: user.id, name: displayName(user, member), place: guildId ?? DMS };
    const isAdmin = memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
    return run(commands, { visit, answer, isAdmin }, interaction).catch((error: unknown) => {
      if (error instanceof StaleClick) return answer.update(staleBoard(visit, error.game));
      const reason = reasonFor(error);
      if (!reason) throw error;
      if (reason === 'not-saved') log.error({ err: error }, 'The database refused a write');
      return answer.post(refusalNote(reason, visit.clock()));
    });
  };
}
