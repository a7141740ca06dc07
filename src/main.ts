#!/usr/bin/env node
import './node-version.js';

// Not a static import, which an old Node would fail to parse before the check had run, nor a top-level await.
import('./cli/program.ts').then(({ run }) => run(process.argv.slice(2)));
