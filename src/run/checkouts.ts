import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../errors/refusal.js';
import { withoutHoldout } from '../guards/holdout.js';
import type { Command } from '../loopfile/loop.js';
import { exitedCleanly, inShell, type ProcessResult } from '../process/run-process.js';
import { truncate } from '../text/truncate.js';
import { fillCheckout, openCheckout } from '../workspace/checkout.js';
import type { WorkTree } from '../workspace/work-tree.js';
import { refuseForeignImports } from './guarding/editable.js';
import type { Run } from './run.js';

/** An isolated executor's own files, and the tree that they began as. */
export async function checkoutFor(
  run: Run,
  node: string,
): Promise<{ files: WorkTree; from: string }> {
  const { state, folder } = run;
  const dir = folder.checkoutDir(node);
  const files = openCheckout(run.workspace, dir);
  const sealed = state.loop.guards.holdout.length > 0;
  const from = await withoutHoldout(
    { loop: state.loop, workspace: run.workspace },
    state.running.get(node)?.tree ?? state.tree,
  );
  const readyMark = join(dir, `ready-${state.iteration}-${from}`);
  // A call that was cut off goes on with the files that it left.
  if (state.interrupted.has(node) && existsSync(readyMark)) return { files, from };

  await fillCheckout(files, from, { sealed });
  const setUpMark = join(dir, 'set-up');
  if (state.loop.setup && !existsSync(setUpMark)) {
    const { ending, output } = await runSetup(run, state.loop.setup, files.cwd);
    if (ending.kind === 'aborted') return { files, from };
    if (!exitedCleanly(ending)) {
      throw new Refusal(
        'setup-failed',
        `\`${state.loop.setup.run}\` failed in the checkout of ${node}:\n${truncate(run.redact(output), 2000, 0).trim()}\nCorrect \`setup\` so that it works in a fresh clone.`,
      );
    }
    writeFileSync(setUpMark, '');
    await files.checkout(from);
  }
  await refuseForeignImports(run, files);
  writeFileSync(readyMark, '');
  return { files, from };
}

export function runSetup(
  run: Run,
  { run: script, env, timeoutMs }: Command,
  cwd: string,
): Promise<ProcessResult> {
  return run.runProcess({ ...inShell(script), cwd, env: run.commandEnv(env), timeoutMs });
}
