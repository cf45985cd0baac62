import { Command } from 'commander';
import { VERSION } from '../generated/package.js';
import { COMMANDS } from './table.js';

export interface CommonOptions {
  json?: boolean;
  verbose?: number;
  debug?: boolean;
  stateDir?: string;
}

/** Every command by name and summary. Each declares its own flags once it is loaded. */
export function createProgram(): Command {
  const program = new Command('loopseal')
    .description('Runs coding agents in a loop until real checks pass.')
    .version(VERSION)
    .option('--json', 'print one JSON document on one line')
    .option(
      '-v, --verbose',
      'show tool calls; twice, stream text too',
      (_, count?: number) => (count ?? 0) + 1,
    )
    .option('--debug', 'show stack traces')
    .option('--state-dir <folder>', 'where runs are kept (or LOOPSEAL_STATE_DIR)')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const [name, { summary, aliases }] of Object.entries(COMMANDS)) {
    program.command(name).description(summary).aliases(aliases);
  }
  return program;
}

/** With the arguments and flags of every command. */
export async function wholeProgram(): Promise<Command> {
  const program = createProgram();
  for (const command of program.commands) {
    (await COMMANDS[command.name()]?.load())?.default.define(command);
  }
  return program;
}
