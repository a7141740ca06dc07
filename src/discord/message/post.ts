import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APISelectMenuComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Post } from '../transport/post.ts';

export type { Post };

export type Button = APIButtonComponentWithCustomId;
export type ControlRow = APIActionRowComponent<Button | APISelectMenuComponent>;

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type ButtonTone = keyof typeof STYLES;

export const button = (
  label: string,
  custom_id: string,
  style: ButtonTone = 'plain',
  enabled = true,
): Button => ({ type: ComponentType.Button, label, custom_id, style: STYLES[style], disabled: !enabled });

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

export const BUTTONS_IN_A_ROW = 5;
export const OPTIONS_IN_A_MENU = 25;

/**
 * Lays out buttons in as many rows as they need. It skips `false` and `undefined`, so a button can be
 * conditional.
 */
export function buttonRows(...buttons: (Button | false | undefined)[]): ControlRow[] {
  const present = buttons.filter((item) => !!item);
  return chunks(present, BUTTONS_IN_A_ROW).map((components) => ({
    type: ComponentType.ActionRow,
    components,
  }));
}

/** A menu has its row to itself. */
export const rowOf = (menu: APISelectMenuComponent): ControlRow => ({
  type: ComponentType.ActionRow,
  components: [menu],
});

/** With no options the menu is disabled, and holds a dummy because Discord refuses an empty one. */
export function menuRow(placeholder: string, custom_id: string, options: APISelectMenuOption[]): ControlRow {
  const disabled = options.length === 0;
  return rowOf({
    type: ComponentType.StringSelect,
    custom_id,
    placeholder,
    disabled,
    options: disabled ? [{ label: placeholder, value: 'none' }] : options,
  });
}

export const userMenuRow = (placeholder: string, custom_id: string): ControlRow =>
  rowOf({ type: ComponentType.UserSelect, custom_id, placeholder });

/** Makes a short message that only the player sees, with any buttons under it. */
export const note = (content: string, ...buttons: (Button | false | undefined)[]): Post => ({
  content,
  rows: buttonRows(...buttons),
  private: true,
});
