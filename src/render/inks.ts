import type { Suit } from '../engine/cards.ts';
import type { Theme } from './scene.ts';

const STANDARD = {
  felt: '#11604c',
  weave: '#0e5442',
  deadFelt: '#3b4149',
  deadWeave: '#343941',
  lost: '#8f99a6',
  rail: '#0a2a26',
  chalk: '#9fd0bd',
  paper: '#fffdf7',
  panel: '#f5efdf',
  fold: '#dfe3e2',
  edge: '#8a8a8b',
  black: '#15171e',
  red: '#d0162b',
  blue: '#0b57d0',
  green: '#0a7d32',
  back: '#7a1630',
  faded: '#e9c3cc',
  gold: '#f5bd3c',
  silver: '#cfd8dc',
  bronze: '#d98e52',
  skin: '#f7d7b4',
  movable: '#ffe680',
  stuck: '#ffc2c9',
  moved: '#38b6ff',
  picked: '#ff9d1c',
  hint: '#46f0d2',
  mistake: '#ff5d73',
};

export type Ink = keyof typeof STANDARD;

/** These are a theme's colours, as `#rrggbb`. Each suit has one under its own letter. */
export type Inks = Readonly<Record<Ink | Suit, string>>;

const HIGH_CONTRAST: Partial<Inks> = {
  felt: '#000000',
  weave: '#000000',
  deadFelt: '#3d0008',
  deadWeave: '#3d0008',
  rail: '#1c1c1c',
  chalk: '#ffffff',
  paper: '#ffffff',
  panel: '#ffffff',
  fold: '#dcdcdc',
  edge: '#000000',
  black: '#000000',
  red: '#b00012',
  blue: '#0038c0',
  green: '#005c1e',
  back: '#2a2ab0',
  movable: '#fff04d',
};

export function inksOf({ fourColour, highContrast }: Theme): Inks {
  const inks = { ...STANDARD, ...(highContrast && HIGH_CONTRAST) };
  const { black, red, green, blue } = inks;
  return { ...inks, S: black, H: red, C: fourColour ? green : black, D: fourColour ? blue : red };
}
