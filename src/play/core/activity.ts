export { markActive } from './outdated-posts.ts';
