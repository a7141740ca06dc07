import { Tables } from './sql.ts';

export class Puzzles extends Tables {}
