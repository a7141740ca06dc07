import { type APIRole, PermissionFlagsBits, PermissionsBitField } from 'discord.js';

export type RoleFault =
  'gone' | 'everyone' | 'managed' | 'powers' | 'too-high' | 'cannot-manage' | 'unmentionable';

/** Of two roles at one position, the older is the higher. */
const outranks = (a: APIRole, b: APIRole): boolean =>
  a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;

/**
 * Lists what keeps the bot from handing out or pinging a role. `held` is the roles that the bot itself has.
 */
export function roleFaults(guild: string, id: string, roles: APIRole[], held: string[]): RoleFault[] {
  const role = roles.find((each) => each.id === id);
  if (!role) return ['gone'];
  if (id === guild) return ['everyone'];
  const own = roles.filter((each) => each.id === guild || held.includes(each.id));
  const granted = new PermissionsBitField(own.map(({ permissions }) => BigInt(permissions)));
  // A permission that @everyone has does not count as a power, since a new role may start with a copy of
  // those.
  const common = BigInt(roles.find((each) => each.id === guild)?.permissions ?? 0);
  const checks: [RoleFault, boolean][] = [
    ['managed', role.managed],
    ['powers', (BigInt(role.permissions) & ~common) !== 0n],
    ['too-high', !own.some((each) => outranks(each, role))],
    ['cannot-manage', !granted.has(PermissionFlagsBits.ManageRoles)],
    ['unmentionable', !role.mentionable && !granted.has(PermissionFlagsBits.MentionEveryone)],
  ];
  return checks.filter(([, applies]) => applies).map(([fault]) => fault);
}
