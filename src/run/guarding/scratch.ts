import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { ScratchCopy, type Overrides } from '../../guards/scratch/copy.js';
import { foreignImport } from '../../guards/scratch/editable-install.js';
import type { TesterNode } from '../../loopfile/node.js';
import type { TesterContext } from '../../testers/attempt.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import type { Run } from '../run.js';
import { withoutUntrustedFiles } from './ignored/move-aside.js';
import { testerContext } from './testing.js';

async function contextIn(copy: ScratchCopy, run: Run, node: TesterNode): Promise<TesterContext> {
  const original = testerContext(run, node);
  const env = Object.fromEntries(
    Object.entries(original.env).map(([name, value]) => [name, value && copy.redirect(value)]),
  );
  const cwd = resolve(copy.root, run.workspace.prefix);
  const context = { ...original, env, cwd, root: copy.root, onLine: undefined };
  // An editable install would lead Python back to the original.
  const foreign = await foreignImport(node.run ?? '', context);
  if (foreign) env.PYTHONPATH = [foreign.folder, env.PYTHONPATH].filter(Boolean).join(delimiter);
  return context;
}

/**
 * Runs a tester in a copy of the workspace with some files altered. The user's own are never touched.
 * @param nearby More files that have to be copied, however large the repository is.
 */
export async function testInScratch(
  run: Run,
  node: TesterNode,
  overrides: Overrides,
  nearby: readonly string[] = [],
): Promise<TesterResult> {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'loopseal-')));
  const copy = new ScratchCopy(run.workspace, parent);
  const test = async (): Promise<TesterResult> => {
    copy.fill(overrides, nearby);
    return runTester(
      { ...node, run: copy.redirect(node.run ?? '') },
      await contextIn(copy, run, node),
    );
  };
  try {
    return await withoutUntrustedFiles(run, test, { inCopy: true });
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}
