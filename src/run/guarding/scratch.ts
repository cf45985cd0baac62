import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { removeWhatCanGo } from '../../guards/scratch/access.js';
import { ScratchCopy, type CopyOptions, type Overrides } from '../../guards/scratch/copy.js';
import { foreignImport } from '../../guards/scratch/editable-install.js';
import type { TesterNode } from '../../loopfile/node.js';
import type { TesterContext } from '../../testers/attempt.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import type { Run } from '../run.js';
import { withoutUntrustedFiles } from './ignored/move-aside.js';
import { readIgnoredState } from './ignored/state.js';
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

/** A tester of these runs may have written through one of a copy's links, into the user's own files. */
const runsWithCopies = new WeakSet<Run>();

export const litteredThroughLinks = async (run: Run): Promise<boolean> =>
  runsWithCopies.has(run) && (await run.isLittered());

export interface ScratchResult extends TesterResult {
  /** Some folder was linked for its size. */
  isPartial: boolean;
}

/** Runs a tester in a copy of the workspace with some files altered. */
export async function testInScratch(
  run: Run,
  node: TesterNode,
  overrides: Overrides,
  options: CopyOptions = {},
): Promise<ScratchResult> {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'loopseal-')));
  const copy = new ScratchCopy(run.workspace, parent);
  const test = async (): Promise<ScratchResult> => {
    const isPartial = copy.fill(overrides, readIgnoredState(run)?.roots ?? [], options);
    runsWithCopies.add(run);
    const redirected = { ...node, run: copy.redirect(node.run ?? '') };
    return { ...(await runTester(redirected, await contextIn(copy, run, node))), isPartial };
  };
  try {
    return await withoutUntrustedFiles(run, test, { inCopy: true });
  } finally {
    removeWhatCanGo(parent);
  }
}
