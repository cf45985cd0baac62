import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ScratchCopy, type Overrides } from '../../guards/scratch/copy.js';
import { foreignImport } from '../../guards/scratch/editable-install.js';
import type { TesterNode } from '../../loopfile/node.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import type { Run } from '../run.js';
import { testerContext } from './testing.js';
import { withoutStrays } from './strays.js';

/** Runs a tester in a copy of the workspace with some files altered. The user's own are never touched. */
export async function testInScratch(
  run: Run,
  node: TesterNode,
  overrides: Overrides,
  nearby: readonly string[] = [],
): Promise<TesterResult> {
  const { root, prefix } = run.workspace;
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'loopseal-')));
  try {
    const copy = new ScratchCopy(root, parent, overrides, [...nearby, `${prefix}file`]);
    return await withoutStrays(run, async () => {
      copy.fill();
      const moved = (text: string): string =>
        text
          .split(root)
          .reduce((done, rest) => done + (/^[\w.-]/.test(rest) ? root : copy.root) + rest);
      const context = {
        ...testerContext(run, node),
        onLine: undefined,
        root: copy.root,
        cwd: join(copy.root, prefix, '.').replace(/\/$/, ''),
      };
      context.env = Object.fromEntries(
        Object.entries(context.env).map(([name, value]) => [name, value && moved(value)]),
      );
      const foreign = await foreignImport(node.run ?? '', context);
      if (foreign) {
        context.env.PYTHONPATH = [foreign.folder, context.env.PYTHONPATH ?? []]
          .flat()
          .join(delimiter);
      }
      return runTester({ ...node, run: moved(node.run ?? '') }, context);
    });
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}
