import { Tables } from './sql.ts';

export class SharedBoards extends Tables {}
