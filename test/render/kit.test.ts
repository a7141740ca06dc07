import { expect, it } from 'vitest';
import { Kit } from '../../src/render/kit.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';

it('paints a figure once, and forgets the oldest when full', () => {
  const kit = new Kit(DEFAULT_THEME, 2);
  const painted: string[] = [];
  for (const name of 'abbacba') kit.sprite({ name, width: 1, height: 1, paint: () => painted.push(name) });
  expect(painted).toEqual(['a', 'b', 'c', 'a']);
});
