export const review = ``;
