import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { openingOf } from '../engine/deal.ts';
import type { DealNumber } from '../engine/deal-number.ts';
import { begin, type History, positionOf, record } from '../engine/history.ts';
import { formatMove, formatPosition, parseMove } from '../engine/notation.ts';
import { mask } from '../engine/position.ts';
import { isLegal, legalMoves } from '../engine/rules.ts';
import { tableAt } from '../engine/table-view.ts';
import { readDealNumber } from '../reader/index.ts';
import { DEFAULT_THEME } from '../render/scene.ts';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { en } from '../words/en/index.ts';
import { describeProblem } from './problems.ts';

function readDeal(text: string): DealNumber {
  const deal = readDealNumber(text);
  if (!deal.ok) throw new SetupError(`"${text}" is not a deal number. ${describeProblem(deal.problem)}`);
  return deal.value;
}

function playWritten(history: History, text: string): History {
  const move = parseMove(text);
  if (!move.ok) throw new SetupError(`${describeProblem(move.problem)} In a shell, put quotes around it.`);
  const view = mask(positionOf(history));
  if (!isLegal(view, move.value)) {
    const legal = legalMoves(view).map(formatMove).join(' ') || 'none';
    throw new SetupError(`Move ${history.cursor + 1}, ${text}, is not legal. Legal moves there: ${legal}`);
  }
  return record(history, move.value);
}

async function render(deal: string, moves: string[], { out }: { out: string }): Promise<void> {
  const written = moves.flatMap((text) => text.split(/\s+/)).filter(Boolean);
  const history = written.reduce(playWritten, begin(openingOf(readDeal(deal))));
  const { drawBoard } = await import('../render/draw.ts');
  const png = drawBoard(tableAt(history), DEFAULT_THEME, en.picture.labels);
  try {
    writeFileSync(out, png);
  } catch (error) {
    throw new SetupError(`Cannot write ${out} (${messageOf(error)}).`);
  }
}

export const dealCommand = (): Command =>
  new Command('deal')
    .description('print the opening position of a deal, hidden cards included')
    .argument('<deal>', 'a deal number')
    .action((deal: string) => console.log(formatPosition(openingOf(readDeal(deal)))));

export const renderCommand = (): Command =>
  new Command('render')
    .description('draw a deal after some moves')
    .argument('<deal>', 'a deal number')
    .argument('[moves...]', "moves such as '9S>4' or deal")
    .requiredOption('--out <file>', 'the PNG to write')
    .action(render);
