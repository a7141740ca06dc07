export const board = ``;
