#!/usr/bin/env node
// The runner gives an action its inputs and no arguments. A `run:` step has arguments and no inputs.
const startedAsAction = process.argv.length === 2 && process.env.INPUT_COMMAND !== undefined;

if (startedAsAction) {
  throw new Error('The action is not built yet.');
} else {
  const { runCli } = await import('./cli/main.js');
  process.exitCode = await runCli(process.argv.slice(2));
}

export {};
