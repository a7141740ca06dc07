export const puzzle = ``;
