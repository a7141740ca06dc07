export const challenge = ``;
