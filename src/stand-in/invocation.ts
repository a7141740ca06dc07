import { type Command, type CommandOption, isBranch, OPTION } from './command-schema.ts';
import { type Actor, PERMISSION, type User } from './model.ts';
import { contextOf, memberPayload, userPayload } from './payloads.ts';

export type OptionValues = Record<string, string | boolean | User>;

/** Something that Discord's own client would not let a person send. */
export class InvalidInput extends Error {}

/** The `data` of a command interaction, once it passes the checks that a client makes. */
export function invocation(commands: Command[], actor: Actor, path: string, values: OptionValues): object {
  const [name, ...rest] = path.split(' ');
  const command = commands.find((each) => each.name === name);
  if (!command || !isOffered(command, actor)) throw new InvalidInput(`There is no /${name} here.`);

  function descend(options: CommandOption[] = [], [next, ...deeper]: string[]): object[] {
    if (next === undefined && !options.some(isBranch)) return filledIn(options, values);
    const branch = options.find((each) => isBranch(each) && each.name === next);
    if (!branch) throw new InvalidInput(`There is no /${path} here.`);
    return [{ type: branch.type, name: next, options: descend(branch.options, deeper) }];
  }

  const users = Object.values(values).filter((value) => typeof value === 'object');
  const byId = (payload: (user: User) => object): object =>
    Object.fromEntries(users.map((user) => [user.id, payload(user)]));
  const resolved = { users: byId(userPayload), members: actor.guildId && byId(() => memberPayload()) };
  return {
    id: command.id,
    name,
    type: command.type,
    options: descend(command.options, rest),
    resolved: users.length > 0 ? resolved : undefined,
  };
}

function isOffered({ contexts, default_member_permissions }: Command, actor: Actor): boolean {
  if (contexts && !contexts.includes(contextOf(actor))) return false;
  const needed = BigInt(default_member_permissions ?? 0);
  return !actor.guildId || ((actor.permissions ?? PERMISSION.member) & needed) === needed;
}

function filledIn(options: CommandOption[], values: OptionValues): object[] {
  const missing = options.find(({ name, required }) => required && !Object.hasOwn(values, name));
  if (missing) throw new InvalidInput(`The option "${missing.name}" is required.`);
  return Object.entries(values).map(([name, value]) => {
    const option = options.find((each) => each.name === name);
    if (!option) throw new InvalidInput(`There is no option "${name}".`);
    if (!accepts(option, value)) throw new InvalidInput(`That is not a valid value for "${name}".`);
    return { type: option.type, name, value: typeof value === 'object' ? value.id : value };
  });
}

function accepts(option: CommandOption, value: OptionValues[string]): boolean {
  const { type, choices, min_length = 1, max_length = 6000 } = option;
  if (typeof value === 'boolean') return type === OPTION.boolean;
  if (typeof value === 'object') return type === OPTION.user;
  if (type !== OPTION.string) return false;
  if (choices?.length) return choices.some((choice) => choice.value === value);
  return value.length >= min_length && value.length <= max_length;
}
