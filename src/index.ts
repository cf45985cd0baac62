#!/usr/bin/env node
// The runner gives an action its inputs and no arguments. A `run:` step has arguments and no inputs.
const startedAsAction =
  process.argv.length === 2 && Object.keys(process.env).some((name) => name.startsWith('INPUT_'));

if (startedAsAction) {
  const { runAction } = await import('./action/main.js');
  process.exitCode = await runAction();
} else {
  const { runCli } = await import('./cli/main.js');
  process.exitCode = await runCli(process.argv.slice(2));
}

export {};
