import type { JobEnd } from '../../engine/events.js';
import { pathsOf } from '../../workspace/change.js';
import type { Run } from '../run.js';

export async function sync({ workspace, state }: Run): Promise<JobEnd> {
  const before = await workspace.checkout(state.tree);
  const changes = state.files === 'littered' ? await workspace.changes(state.tree, before) : [];
  return {
    type: 'synced',
    undone: changes.length > 0 ? { tree: before, paths: pathsOf(changes) } : undefined,
  };
}
