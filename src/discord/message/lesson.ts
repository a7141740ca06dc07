import type { Words } from '../../words/index.ts';
import { buttonId } from './custom-id.ts';
import { type Button, button } from './post.ts';

export const lessonButton = (words: Words): Button => button(words.lesson.start, buttonId('learn', {}));
