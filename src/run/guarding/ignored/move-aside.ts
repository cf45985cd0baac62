import { moveAside, putBack } from '../../../guards/outside/aside.js';
import type { Run } from '../../run.js';
import { asideOf, ignoredFiles, readIgnoredState, writeIgnoredState } from './state.js';

/** How many testers of each run are relying on the files being away. */
const testersRunning = new WeakMap<Run, number>();

function countTesters(run: Run, step: 1 | -1): number {
  const count = (testersRunning.get(run) ?? 0) + step;
  testersRunning.set(run, count);
  return count;
}

/**
 * Runs `use` with the ignored files that agents left moved aside. What it writes itself is trusted.
 * @param inCopy It works in a copy of the workspace, so git need not look for new ignored files.
 */
export async function withoutUntrustedFiles<T>(
  run: Run,
  use: (movedAside: readonly string[]) => Promise<T>,
  { inCopy = false } = {},
): Promise<T> {
  const ignored = readIgnoredState(run);
  if (!ignored) return use([]);
  const { workspace, folder } = run;
  try {
    if (countTesters(run, 1) === 1) moveAside(workspace.root, asideOf(folder), ignored.untrusted);
    return await use(ignored.untrusted);
  } finally {
    // The files go back even if git fails.
    const roots = inCopy ? ignored.roots : await workspace.ignored().catch(() => ignored.roots);
    if (countTesters(run, -1) === 0) {
      const trusted = ignoredFiles(run).record(roots, ignored.trusted);
      const remade = new Set(putBack(workspace.root, asideOf(folder)));
      const untrusted = ignored.untrusted.filter((path) => !remade.has(path));
      writeIgnoredState(run, { roots, trusted, untrusted });
    }
  }
}
