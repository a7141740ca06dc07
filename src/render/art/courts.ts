import type { Suit } from '../../engine/cards.ts';
import { circle, type Pen } from './pen.ts';
import { paintSuit } from './suits.ts';

// Portraits are 80 square, with the origin at the middle of the top edge.
const LINE = 1.3;

function paintRobe(pen: Pen, suit: Suit): void {
  pen.fill('M-37 82C-37 62-22 56 0 55C22 56 37 62 37 82Z', suit);
  pen.mirrored(() => pen.stroke('M20 61Q15 70 14 82', 'gold', 3.5));
}

function paintFace(pen: Pen): void {
  pen.outlined('M-13 24H13V38C13 48 6 54 0 54C-6 54-13 48-13 38Z', 'skin', 'black', LINE);
  pen.mirrored(() => {
    pen.fill(circle(5.5, 35.5, 1.7), 'black');
    pen.stroke('M3 31.5Q6 30 9 31.5', 'black', 1);
  });
  pen.stroke('M0 37L-1.5 42H1', 'black', 1);
}

function paintKing(pen: Pen, suit: Suit): void {
  paintRobe(pen, suit);
  pen.outlined('M-15 24C-21 34-24 46-18 53H18C24 46 21 34 15 24Z', 'paper', 'black', LINE);
  paintFace(pen);
  pen.outlined('M-14 40Q-9 47 0 45Q9 47 14 40C17 55 8 65 0 71C-8 65-17 55-14 40Z', 'paper', 'black', LINE);
  pen.mirrored(() => pen.outlined('M0 44Q7 42 11 50Q3 51 0 46Z', 'paper', 'black', LINE));
  pen.stroke('M-2.5 53H2.5', 'red', 2);
  pen.outlined('M-17 27L-22 7-10 15 0 3 10 15 22 7 17 27Z', 'gold', 'black', LINE);
  paintSuit(pen, suit, 0, 19, 11);
  pen.mirrored(() => pen.fill(circle(11, 22, 1.8), suit));
}

function paintQueen(pen: Pen, suit: Suit): void {
  pen.fill('M0 17C-22 17-19 38-25 50C-29 60-20 66-10 64H10C20 66 29 60 25 50C19 38 22 17 0 17Z', 'black');
  paintRobe(pen, suit);
  pen.outlined('M-5 50V56L-14 59Q0 78 14 59L5 56V50Z', 'skin', 'black', LINE);
  pen.stroke('M-8 59Q0 68 8 59', suit, 2.6, [0.1, 3.8]);
  paintFace(pen);
  pen.mirrored(() => {
    pen.fill('M0 22H15V39Q12 28 0 25Z', 'black');
    pen.fill(circle(15, 46, 2.4), 'gold');
  });
  pen.fill('M-4.5 46.5Q-2 44.5 0 45.6Q2 44.5 4.5 46.5Q0 51-4.5 46.5Z', 'red');
  pen.outlined('M-13 23L-18 10Q-9 19 0 7Q9 19 18 10L13 23Q0 19-13 23Z', 'gold', 'black', LINE);
  pen.fill(circle(0, 6, 3), suit);
  pen.mirrored(() => pen.fill(circle(18, 9, 2.6), suit));
}

function paintJack(pen: Pen, suit: Suit): void {
  paintRobe(pen, suit);
  pen.outlined(
    'M-15 24C-20 32-17 40-22 46Q-16 53-8 49H8Q16 53 22 46C17 40 20 32 15 24Z',
    'gold',
    'black',
    LINE,
  );
  pen.mirrored(() => pen.outlined('M0 54L8 51 17 58 8 66Z', 'paper', 'black', LINE));
  paintFace(pen);
  pen.stroke('M-4 46.5Q0 49.5 4 46', 'black', LINE);
  pen.outlined('M6 19C10 5 22 2 34 5C29 15 20 21 6 19Z', 'gold', 'black', LINE);
  pen.fill('M-15 28C-30 22-22 9-2 9C12 9 20 16 15 26Z', suit);
  pen.stroke('M-14 27L14 24.5', 'gold', 3.5);
  paintSuit(pen, suit, 0, 72, 11, 'gold');
}

export const COURTS = { J: paintJack, Q: paintQueen, K: paintKing } as const;
