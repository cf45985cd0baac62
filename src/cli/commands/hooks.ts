import { text as readAll } from 'node:stream/consumers';
import { Argument, Option } from 'commander';
import { findLoopfile } from '../../loopfile/load.js';
import type { CliCommand, Invocation, Reply } from '../command.js';
import { bundlePath, installHook, removeHook } from '../hook/install.js';
import { stopHook, withStopHook } from '../hook/settings.js';

interface Flags {
  write?: boolean;
  remove?: boolean;
  local?: boolean;
  loopfile?: string;
  stop?: boolean;
}

const hooks: CliCommand<Flags> = {
  define(command) {
    const stop = new Option('--stop', 'be the hook: answer the Stop event on stdin');
    command
      .addArgument(new Argument('<agent>', 'whose hook').choices(['claude']))
      .option('--write', 'install it in .claude/settings.json; without this it is only shown')
      .addOption(new Option('--remove', 'take it out again').conflicts('write'))
      .option('--local', 'use .claude/settings.local.json, which is not committed')
      .option('--loopfile <file>', 'the loop whose testers it runs')
      .addOption(stop.conflicts(['write', 'remove']));
  },

  async run(_args, { write, remove, local, loopfile, stop }, invocation) {
    if (stop) return stopReply(loopfile, invocation);
    const { cwd, progress } = invocation;
    const file = local ? '.claude/settings.local.json' : '.claude/settings.json';
    if (remove) return removeHook(cwd, file);

    const found = loopfile ? await findLoopfile({ cwd, path: loopfile }) : undefined;
    const hook = stopHook(bundlePath(cwd), found?.path);
    if (write) return installHook(cwd, file, hook);
    progress(`Add --write to install this in ${file}, beside the hooks that are there.`);
    return { json: { file, changed: false, hook }, text: withStopHook(file, '', hook) };
  },
};

async function stopReply(loopfile: string | undefined, invocation: Invocation): Promise<Reply> {
  const { answerStop } = await import('../hook/stop.js');
  const event = process.stdin.isTTY ? '' : await readAll(process.stdin);
  const answer = await answerStop(event, loopfile, invocation);
  return { json: answer, text: JSON.stringify(answer) };
}

export default hooks;
