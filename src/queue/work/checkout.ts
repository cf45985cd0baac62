import { appendFileSync, copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import type { Command, Loop } from '../../loopfile/loop.js';
import type { Env } from '../../process/environment.js';
import { exitedCleanly, inShell, runProcess } from '../../process/run-process.js';
import { environmentsFor, inputVariables } from '../../run/environments.js';
import { redactor } from '../../text/redact.js';
import { truncate } from '../../text/truncate.js';
import { fieldToText } from '../../workspace/git.js';
import { createPrivateGitDir } from '../../workspace/private-git-dir.js';
import type { Repository } from '../../workspace/repository.js';
import { excludePattern } from '../../workspace/workspace.js';
import type { Task } from './next-step.js';

const MAX_OUTPUT_BYTES = 2000;

export interface CheckoutContext {
  repository: Repository;
  env: Env;
  signal: AbortSignal;
}

/**
 * Checks out a task's base in `root`, runs `setup`, and gives the working directory. Unlike a git
 * worktree, it shares no ref, stash, hook or remote with the repository: it only borrows objects.
 */
export async function checkOut(
  { item, base }: Task,
  root: string,
  context: CheckoutContext,
): Promise<string> {
  const { repository, env } = context;
  const [gitDir, cwd] = [join(root, '.git'), join(root, repository.prefix)];
  const git = repository.git.with({}, root);
  rmSync(root, { recursive: true, force: true });
  await createPrivateGitDir(gitDir, repository, env);
  rmSync(join(gitDir, 'index'), { force: true });
  const shallow = join(repository.commonDir, 'shallow');
  if (existsSync(shallow)) copyFileSync(shallow, join(gitDir, 'shallow'));
  await git.run(['reset', '-q', '--hard', base]);
  mkdirSync(cwd, { recursive: true });
  if (!item.loop.setup) return cwd;

  await setUp(item.loop, item.loop.setup, cwd, context);
  // What setup made stays for the run to use, and is no part of the work.
  await git.run(['reset', '-q', '--hard', base]);
  const made = await git.fields(['ls-files', '-z', '--others', '--exclude-standard']);
  appendFileSync(join(gitDir, 'info/exclude'), made.map(fieldToText).map(excludePattern).join(''));
  return cwd;
}

async function setUp(
  loop: Loop,
  setup: Command,
  cwd: string,
  { env, signal }: CheckoutContext,
): Promise<void> {
  const environments = environmentsFor(loop, env);
  const { ending, output } = await runProcess({
    ...inShell(setup.run),
    cwd,
    env: { ...inputVariables(loop), ...environments.for(setup.env) },
    timeoutMs: setup.timeoutMs,
    signal,
  });
  if (exitedCleanly(ending)) return;
  if (ending.kind === 'aborted') {
    throw new Refusal('cancelled', 'The queue was stopped during `setup`. It goes on next time.');
  }
  const tail = truncate(redactor(environments.secrets())(output), MAX_OUTPUT_BYTES, 0).trim();
  throw new Refusal(
    'setup-failed',
    `\`${setup.run}\` ${ending.kind === 'timed-out' ? 'timed out' : 'failed'}. Correct \`setup\` so that it works in a fresh clone.\n${tail}`.trim(),
  );
}
