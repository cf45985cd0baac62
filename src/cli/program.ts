import { Command } from 'commander';
import { VERSION } from '../generated/package.js';
import type { CliCommand } from './command.js';
import { COMMANDS } from './table.js';

/** The flags that every command takes. */
export interface CommonFlags {
  json?: boolean;
  verbose?: number;
  debug?: boolean;
  stateDir?: string;
}

/**
 * Every command by name and summary. Each declares its own flags once it is loaded.
 * @param writeOut Receives the help, where that was asked for.
 */
export function createProgram(writeOut: (text: string) => void = () => undefined): Command {
  const countUses = (_value: string, earlier = 0): number => earlier + 1;
  const program = new Command('loopseal')
    .description('Runs coding agents in a loop until real checks pass.')
    .version(VERSION)
    .option('--json', 'print one JSON document on one line')
    .option('-v, --verbose', 'show tool calls; twice, stream text too', countUses)
    .option('--debug', 'show stack traces')
    .option('--state-dir <folder>', 'where runs are kept (or LOOPSEAL_STATE_DIR)')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut, outputError: () => undefined })
    .exitOverride();
  for (const [name, { summary, aliases }] of Object.entries(COMMANDS)) {
    program.command(name).description(summary).aliases(aliases);
  }
  return program;
}

/** Gives one of the program's commands its arguments and flags, and returns its implementation. */
export async function loadCommand(command: Command): Promise<CliCommand> {
  const entry = COMMANDS[command.name()];
  if (!entry) throw new Error(`${command.name()} is not in the table of commands`);
  const { default: implementation } = await entry.load();
  implementation.define?.(command);
  return implementation;
}

/** With the arguments and flags of every command. */
export async function wholeProgram(): Promise<Command> {
  const program = createProgram();
  await Promise.all(program.commands.map(loadCommand));
  return program;
}
