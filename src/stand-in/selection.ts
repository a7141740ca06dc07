import { InvalidInput, resolve, wireValue } from './invocation.ts';
import { type ActionRow, COMPONENT, type Picker } from './message-schema.ts';
import type { Choice, Message, Pickable } from './model.ts';
import type { Sender, Server } from './servers.ts';

export const controlOn = (message: Message, customId: string): ActionRow['components'][number] | undefined =>
  message.components.flatMap((row) => row.components).find((each) => each.custom_id === customId);

/** Whether Discord lists it in that picker. It leaves @everyone out of the roles. */
export function isListed(picker: Picker, item: Pickable, server?: Server): boolean {
  if ('id' in item) return picker.type === COMPONENT.users;
  if ('role' in item)
    return picker.type === COMPONENT.roles && !!server?.has(item.role) && item.role !== server.id;
  if (picker.type !== COMPONENT.channels || !server?.has(item.channel)) return false;
  return picker.channel_types?.includes(server.channel(item.channel).type) ?? true;
}

/** The `data` of a menu's interaction. An option's value is not checked, so that a test can send a stale one. */
export function selection(sender: Sender, message: Message, custom_id: string, choice: Choice): object {
  if (typeof choice === 'string') return { custom_id, component_type: COMPONENT.menu, values: [choice] };
  const menu = controlOn(message, custom_id);
  if (!menu || menu.type === COMPONENT.button) throw new InvalidInput('That message has no such menu.');
  const data = { custom_id, component_type: menu.type };
  if (choice === null) {
    if (menu.min_values !== 0) throw new InvalidInput('That menu cannot be cleared.');
    return { ...data, values: [] };
  }
  if (menu.type === COMPONENT.menu || !isListed(menu, choice, sender.server))
    throw new InvalidInput('That menu does not list that choice.');
  return { ...data, values: [wireValue(choice)], resolved: resolve({ choice }, sender) };
}
