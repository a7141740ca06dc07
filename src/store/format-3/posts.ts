export const posts = ``;
