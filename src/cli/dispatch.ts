import { isatty } from 'node:tty';
import { CommanderError, type Command } from 'commander';
import { Refusal } from '../errors/refusal.js';
import { resolveStateDir } from '../ledger/state-dir.js';
import type { Invocation, Reply } from './command.js';
import { printProgress } from './output/streams.js';
import { createProgram, loadCommand, wholeProgram, type CommonFlags } from './program.js';
import { VERSION_REPLY } from './version.js';

/** Parses a command line and runs its command. Only a command that the line names is loaded. */
export async function dispatch(argv: string[]): Promise<Reply> {
  let reply: Reply = { json: undefined, text: '' };
  let help = '';
  const program = createProgram((text) => (help += text));
  for (const command of program.commands.filter((one) => isNamedIn(argv, one))) {
    const { run } = await loadCommand(command);
    command.action(async () => {
      reply = await run(command.args, command.opts<never>(), invocationOf(program.opts()));
    });
  }
  try {
    await program.parseAsync(argv, { from: 'user' });
    return reply;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageRefusal(error, program);
    return error.code === 'commander.version' ? VERSION_REPLY : { json: { help }, text: help };
  }
}

function isNamedIn(words: string[], command: Command): boolean {
  return [command.name(), ...command.aliases()].some((name) => words.includes(name));
}

function invocationOf({ stateDir, json = false, verbose = 0 }: CommonFlags): Invocation {
  return {
    cwd: process.cwd(),
    env: process.env,
    stateDir: resolveStateDir(stateDir, process.env),
    json,
    verbosity: verbose,
    interactive: isatty(0) && isatty(2),
    progress: printProgress,
    wholeProgram,
  };
}

function usageRefusal({ code, message }: CommanderError, { args, commands }: Command): Refusal {
  const command = commands.find((one) => isNamedIn(args.slice(0, 1), one));
  const next = command
    ? `Run \`loopseal ${command.name()} --help\` to see its arguments and flags.`
    : 'Run `loopseal --help` to see the commands and flags.';
  if (code !== 'commander.help') {
    return new Refusal('usage', `${message.replace(/^error: /, '')}\n${next}`);
  }
  // Commander has only shown the help, for an empty line or for `help <topic>`.
  const [, topic] = args;
  const problem = topic === undefined ? 'No command was given.' : `unknown command '${topic}'`;
  return new Refusal('usage', `${problem}\n${next}`);
}
