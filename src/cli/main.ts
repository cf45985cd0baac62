import { CommanderError, type Command } from 'commander';
import { Refusal } from '../errors/refusal.js';
import { asRefusal } from '../errors/system.js';
import { plainText } from '../text/plain.js';
import type { CliCommand, ExitCode, Reply } from './command.js';
import { createProgram, wholeProgram, type CommonOptions } from './program.js';
import { COMMANDS } from './table.js';

export async function runCli(argv: string[]): Promise<ExitCode> {
  // A reader that has gone away, as `head` does, must not end a paid run.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const json = argv.includes('--json');
  try {
    const reply = await dispatch(argv);
    const text =
      json && reply.json !== undefined
        ? JSON.stringify(reply.json)
        : plainText(reply.text).trimEnd();
    if (text) process.stdout.write(`${text}\n`);
    return reply.exitCode ?? 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const { code, message, details } =
      error instanceof CommanderError ? usageError(error) : asRefusal(error);
    if (json) {
      process.stdout.write(
        `${JSON.stringify({ status: 'error', cause: code, reason: message, ...details })}\n`,
      );
    }
    process.stderr.write(`${plainText(message)}\n`);
    if (argv.includes('--debug')) console.error(error);
    return 1;
  }
}

async function dispatch(argv: string[]): Promise<Reply> {
  const program = createProgram();
  let reply: Reply = { json: undefined, text: '' };
  const mentioned = (command: Command): boolean =>
    [command.name(), ...command.aliases()].some((name) => argv.includes(name));
  for (const command of program.commands.filter(mentioned)) {
    const loaded = await COMMANDS[command.name()]?.load();
    if (!loaded) continue;
    loaded.default.define(command);
    command.action(async () => {
      reply = await invoke(loaded.default, command, program.opts<CommonOptions>());
    });
  }
  await program.parseAsync(argv, { from: 'user' });
  return reply;
}

async function invoke(
  implementation: CliCommand,
  command: Command,
  common: CommonOptions,
): Promise<Reply> {
  const { resolveStateDir } = await import('../ledger/state-dir.js');
  return implementation.run(command.args, command.opts<never>(), {
    cwd: process.cwd(),
    env: process.env,
    stateDir: resolveStateDir(common.stateDir, process.env),
    json: common.json ?? false,
    verbosity: common.verbose ?? 0,
    interactive: process.stdin.isTTY && process.stderr.isTTY,
    progress: (line) => process.stderr.write(`${plainText(line)}\n`),
    wholeProgram,
  });
}

function usageError({ code, message }: CommanderError): Refusal {
  const problem =
    code === 'commander.help' ? 'No command was given.' : message.replace(/^error: /, '');
  return new Refusal('usage', `${problem}\nRun \`loopseal --help\` to see the commands and flags.`);
}
