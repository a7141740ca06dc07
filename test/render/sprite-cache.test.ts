import { LRUCache } from 'lru-cache';
import { expect, it } from 'vitest';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { SpriteCache } from '../../src/render/sprite-cache.ts';

it('paints a figure once, and forgets the one least lately used when full', () => {
  const cache = new SpriteCache(DEFAULT_THEME, new LRUCache({ max: 2 }));
  const painted: string[] = [];
  for (const name of 'abbacab') cache.sprite({ name, width: 1, height: 1, paint: () => painted.push(name) });
  expect(painted).toEqual(['a', 'b', 'c', 'b']);
});
