import { type Command, type CommandOption, isBranch, OPTION } from './command-schema.ts';
import { type Actor, type OptionValue, type OptionValues, PERMISSION } from './model.ts';
import { contextOf, memberPayload, rolePayload, userPayload } from './payloads.ts';
import type { Sender } from './servers.ts';

export type { OptionValues };

/** Something that Discord's own client would not let a person send. */
export class InvalidInput extends Error {}

/** A person can make this mistake by typing, so it holds what is needed to explain it in their language. */
export class InvalidOption extends InvalidInput {
  readonly option: string;
  readonly problem: 'required' | 'invalid';

  constructor(option: string, problem: InvalidOption['problem']) {
    super(
      problem === 'required'
        ? `The option "${option}" is required.`
        : `That is not a valid value for "${option}".`,
    );
    this.option = option;
    this.problem = problem;
  }
}

/** The `data` of a command interaction, once it passes the checks that a client makes. */
export function invocation(commands: Command[], actor: Sender, path: string, values: OptionValues): object {
  const [name, ...rest] = path.split(' ');
  const command = commands.find((each) => each.name === name);
  if (!command || !isOffered(command, actor)) throw new InvalidInput(`There is no /${name} here.`);

  function descend(options: CommandOption[] = [], [next, ...deeper]: string[]): object[] {
    if (next === undefined && !options.some(isBranch)) return filledIn(options, values, actor);
    const branch = options.find((each) => isBranch(each) && each.name === next);
    if (!branch) throw new InvalidInput(`There is no /${path} here.`);
    return [{ type: branch.type, name: next, options: descend(branch.options, deeper) }];
  }

  const options = descend(command.options, rest);
  return { id: command.id, name, type: command.type, options, resolved: resolve(values, actor) };
}

/** The users, channels and roles that the options name. */
export function resolve(
  values: OptionValues,
  { server, userInstall, permissions }: Sender,
): object | undefined {
  const resolved: Record<string, Record<string, object>> = {};
  const add = (kind: string, id: string, payload: object): void => {
    resolved[kind] = { ...resolved[kind], [id]: payload };
  };
  for (const value of Object.values(values)) {
    if (typeof value !== 'object') continue;
    if ('id' in value) add('users', value.id, userPayload(value));
    if (!server) continue;
    if ('id' in value) add('members', value.id, memberPayload(server.rolesOf(value.id)));
    else if ('role' in value) add('roles', value.role, rolePayload(server.role(value.role)));
    else {
      const { id, name, type } = server.channel(value.channel);
      const app_permissions = userInstall || !server.hasBot ? undefined : String(server.botPermissionsIn(id));
      const own = String(permissions ?? PERMISSION.member);
      add('channels', id, { id, name, type, guild_id: server.id, permissions: own, app_permissions });
    }
  }
  return Object.keys(resolved).length > 0 ? resolved : undefined;
}

function isOffered({ contexts, default_member_permissions }: Command, actor: Actor): boolean {
  if (contexts && !contexts.includes(contextOf(actor))) return false;
  const needed = BigInt(default_member_permissions ?? 0);
  return !actor.guildId || ((actor.permissions ?? PERMISSION.member) & needed) === needed;
}

function filledIn(options: CommandOption[], values: OptionValues, actor: Sender): object[] {
  const missing = options.find(({ name, required }) => required && !Object.hasOwn(values, name));
  if (missing) throw new InvalidOption(missing.name, 'required');
  return Object.entries(values).map(([name, given]) => {
    const option = options.find((each) => each.name === name);
    if (!option) throw new InvalidInput(`There is no option "${name}".`);
    // A client reads typed digits as a number.
    const isTyped = option.type === OPTION.integer && typeof given === 'string' && /^-?\d+$/.test(given);
    const value = isTyped ? Number(given) : given;
    if (!accepts(option, value, actor)) throw new InvalidOption(name, 'invalid');
    return { type: option.type, name, value: wireValue(value) };
  });
}

export function wireValue(value: OptionValue): string | number | boolean {
  if (typeof value !== 'object') return value;
  if ('id' in value) return value.id;
  return 'role' in value ? value.role : value.channel;
}

function accepts(option: CommandOption, value: OptionValue, { server }: Sender): boolean {
  const { type, choices, channel_types, min_length = 1, max_length = 6000 } = option;
  if (typeof value === 'boolean') return type === OPTION.boolean;
  if (typeof value === 'object') {
    if ('id' in value) return type === OPTION.user;
    if ('role' in value) return type === OPTION.role && !!server?.has(value.role);
    if (type !== OPTION.channel || !server?.has(value.channel)) return false;
    return channel_types?.includes(server.channel(value.channel).type) ?? true;
  }
  if (type !== (typeof value === 'number' ? OPTION.integer : OPTION.string)) return false;
  if (choices?.length) return choices.some((choice) => choice.value === value);
  if (typeof value === 'number') {
    const { min_value = -Infinity, max_value = Infinity } = option;
    return Number.isSafeInteger(value) && value >= min_value && value <= max_value;
  }
  return value.length >= min_length && value.length <= max_length;
}
