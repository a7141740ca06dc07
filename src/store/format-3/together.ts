export const together = ``;
