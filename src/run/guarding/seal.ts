import { endings } from '../../engine/endings.js';
import type { JobEnd } from '../../engine/events.js';
import type { Verdict } from '../../engine/verdict.js';
import { requireChange } from '../../guards/require-change.js';
import type { Run } from '../run.js';

/** Confirms that the files are still the tree that the checks saw, and asks the last guards. */
export async function seal({ workspace, state }: Run): Promise<JobEnd> {
  const { tree, loop, start } = state;
  const drift = (await workspace.changes(tree, await workspace.snapshot())).map(({ path }) => path);
  drift.push(...(await workspace.changedSubmodules({ restore: false })));
  if (drift.length > 0)
    return { type: 'job-dropped', job: { kind: 'seal' }, stop: endings.treeMoved(drift) };

  const verdicts: Verdict[] = [];
  if (loop.guards.require)
    verdicts.push({
      node: 'require',
      tree,
      ...requireChange(await workspace.changes(start.changeBase, tree)),
    });
  return { type: 'sealed', verdicts };
}
