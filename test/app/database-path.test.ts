import { writeFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../src/app/settings.ts';
import { openDatabase } from '../../src/store/database.ts';
import { IS_WINDOWS } from '../support/platform.ts';
import { scratch } from '../support/scratch.ts';

beforeEach(() => {
  const before = process.cwd();
  process.chdir(scratch());
  return () => process.chdir(before);
});

function fromFile(text, encoding = 'utf8') {
  writeFileSync('.env', `DATABASE_PATH=${text}\n`, encoding);
  return loadSettings({}).databasePath;
}

const fromEnvironment = (text) => loadSettings({ DATABASE_PATH: text }).databasePath;

function pretendToBeOn(value) {
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => Object.defineProperty(process, 'platform', platform));
}

const PERSIAN = 'بازی\u200cها/s.db';

test.each([
  ['db/s.db', 'db/s.db'],
  ['my games/s', 'my games/s'],
  ['José/s.db', 'José/s.db'],
  [PERSIAN, PERSIAN],
  ['"C# bots/s.db"', 'C# bots/s.db'],
  ["'bots #2/s.db' # a comment", 'bots #2/s.db'],
  ['“db/s.db”', 'db/s.db'],
  ["nina's/s~1.db", "nina's/s~1.db"],
  [':memory:', ':memory:'],
])('%s is %s, in the file and in the environment', (text, path) => {
  expect([fromEnvironment(text), fromFile(text)]).toEqual([path, path]);
});

test.each([
  ['store/', 'names a folder'],
  ['store/.', 'names a folder'],
  ['~/bot/s.db', 'starts with ~'],
  [`$\{HOME}/bot/s.db`, 'has a variable'],
  ['"$HOME/s.db"', 'has a variable'],
  ['%APPDATA%/s.db', 'has a variable'],
  ['sqlite:///data/s.db', 'is an address'],
  ['file:s.db', 'is an address'],
  ['"db/s.db', 'has a stray mark'],
  ['db/s.db;', 'has a stray mark'],
  ['=db/s.db', 'has a stray mark'],
  ['db/s.db // a comment', 'has a comment'],
])('%s is refused by name, in the file and in the environment', (text, cause) => {
  expect(() => fromEnvironment(text)).toThrow(`DATABASE_PATH ${cause}`);
  expect(() => fromFile(text)).toThrow(`DATABASE_PATH ${cause}`);
});

test('a # starts a comment only where that is beyond doubt', () => {
  expect(fromEnvironment('C# bots/s.db')).toBe('C# bots/s.db');
  expect(() => fromEnvironment('db/s.db # a comment')).toThrow('DATABASE_PATH has a comment');
  expect(fromFile('db/s.db # was old/s.db')).toBe('db/s.db');
  expect(() => fromFile('C# bots/s.db')).toThrow('Put the path in quotes');
  expect(() => fromFile('bots #2/s.db')).toThrow('Put the path in quotes');
});

test.each([String.raw`"C:\Users\nina\repos\s.db"`, String.raw`data\s.db`])(
  '%s is refused on Linux',
  (text) => {
    pretendToBeOn('linux');
    for (const read of [fromEnvironment, fromFile])
      expect(() => read(text)).toThrow('DATABASE_PATH is a Windows path');
  },
);

test('on Windows, backslashes in quotes are not escapes', () => {
  pretendToBeOn('win32');
  const path = String.raw`C:\Users\nina\repos\s.db`;
  expect(fromFile(`"${path}"`)).toBe(path);
});

test('a Windows-1252 letter is refused in a path, and harmless in a comment', () => {
  expect(() => fromFile('José/s.db', 'latin1')).toThrow('DATABASE_PATH has a letter that is not in UTF-8');
  expect(fromFile('s.db # José', 'latin1')).toBe('s.db');
});

test.each([
  ['store/', 'store'],
  ['~/bot/s.db', '~/bot/s.db'],
  ['C# bots/s.db', 'C'],
  // Windows allows no line break in a file's name.
  ...(IS_WINDOWS ? [] : [[String.raw`"old\new.db"`, 'old\new.db']]),
])('%s goes on opening the database that was once made for it', (text, made) => {
  openDatabase(made).close();
  expect(fromFile(text)).toBe(made);
});

test('a database under a misspelt name is refused, unless the default one is in use', () => {
  writeFileSync('.env', 'DB_PATH=games/s.db');
  expect(() => loadSettings({})).toThrow('The setting is called DATABASE_PATH');
  openDatabase('data/scorpion.db').close();
  expect(loadSettings({}).databasePath).toBe('data/scorpion.db');
});
