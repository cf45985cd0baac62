import { pathsOf, type Change } from '../workspace/change.js';
import type { Run } from './run.js';

/** The files that `changes` put back as they were committed, as `git reset --hard` or `git clean` would. */
export async function discardedWork(
  { workspace, state }: Run,
  changes: readonly Change[],
): Promise<string[]> {
  if (workspace.headAtStart === undefined || changes.length === 0) return [];
  const uncommitted = await workspace.changes(workspace.headAtStart, state.start.baseTree);
  const committed = new Map(uncommitted.map(({ rawPath, before }) => [rawPath, before.oid]));
  return pathsOf(changes.filter(({ rawPath, after }) => committed.get(rawPath) === after.oid));
}
