import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { Argument, Option } from 'commander';
import { BUNDLE_DIR } from '../../generated/package.js';
import { findLoopfile } from '../../loopfile/load.js';
import type { CliCommand, Reply } from '../command.js';
import { stopHook, withStopHook, type StopHook } from '../hook/settings.js';

interface Options {
  write?: boolean;
  remove?: boolean;
  local?: boolean;
  loopfile?: string;
  stop?: boolean;
}

const hooks: CliCommand<Options> = {
  define(command) {
    command
      .addArgument(new Argument('<agent>', 'whose hook').choices(['claude']))
      .option('--write', 'install it in .claude/settings.json; without this it is only shown')
      .addOption(new Option('--remove', 'take it out again').conflicts('write'))
      .option('--local', 'use .claude/settings.local.json, which is not committed')
      .option('--loopfile <file>', 'the loop whose testers it runs')
      .addOption(
        new Option('--stop', 'be the hook: answer the Stop event on stdin').conflicts([
          'write',
          'remove',
        ]),
      );
  },

  async run(_args, options, invocation) {
    const { cwd } = invocation;
    if (options.stop) {
      const { answerStop } = await import('../hook/stop.js');
      const input = process.stdin.isTTY ? '' : await readAll(process.stdin);
      const answer = await answerStop(input, options.loopfile, invocation);
      return { json: answer, text: JSON.stringify(answer) };
    }
    const loopfile = options.loopfile && (await findLoopfile({ cwd, path: options.loopfile })).path;
    // Where loopseal is one of the project's own dependencies, the hook works in every clone.
    const bundle = join(BUNDLE_DIR, 'index.js');
    const portable = bundle.startsWith(`${cwd}/`)
      ? `\${CLAUDE_PROJECT_DIR}${bundle.slice(cwd.length)}`
      : bundle;
    const hook = stopHook(portable, loopfile);
    const file = `.claude/settings${options.local ? '.local' : ''}.json`;
    if (options.write || options.remove) return edit(cwd, file, options.write ? hook : undefined);
    invocation.progress(`Add --write to install this in ${file}, beside the hooks that are there.`);
    return { json: { file, changed: false, hook }, text: withStopHook(file, '', hook) };
  },
};

function edit(cwd: string, file: string, hook: StopHook | undefined): Reply {
  const path = join(cwd, file);
  const before = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
  const after = withStopHook(file, before, hook);
  const changed = after !== before;
  if (changed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, after);
  }
  const [done, unneeded] = hook
    ? [
        `Installed the Stop hook in ${file}. Claude Code now keeps working until the scan and the loop's testers pass.`,
        `The Stop hook is already in ${file}.`,
      ]
    : [`Removed the Stop hook from ${file}.`, `${file} has no Stop hook of loopseal's.`];
  return { json: { file, changed, hook }, text: changed ? done : unneeded };
}

export default hooks;
