// Plain, old JavaScript: a Node that can load nothing else here must still be able to say why.
import { createRequire } from 'node:module';

const needed = createRequire(import.meta.url)('#package.json').engines.node.replace('>=', '');
const { node } = process.versions;

if (node.localeCompare(needed, 'en', { numeric: true }) < 0) {
  console.error(
    `Scorpion needs Node ${needed} or later, and this is Node ${node}. Install Node 22 or 24, then install the bot again.`,
  );
  process.exit(1);
}
