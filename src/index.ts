#!/usr/bin/env node
import { runCli } from './cli/main.js';

// The runner gives an action its inputs and no arguments. A `run:` step has arguments and no inputs.
const startedAsAction =
  process.argv.length === 2 && Object.keys(process.env).some((name) => name.startsWith('INPUT_'));

if (startedAsAction) {
  const { runAction } = await import('./action/main.js');
  process.exitCode = await runAction();
} else {
  process.exitCode = await runCli(process.argv.slice(2));
}
