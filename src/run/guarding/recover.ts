import { Refusal } from '../../errors/refusal.js';
import type { Run } from '../run.js';

/** Runs before a resume looks at the files, to deal with what a killed guard left behind. */
export async function beforeResume({ workspace, state }: Run): Promise<void> {
  if (await workspace.has(state.start.baseTree)) return;
  throw new Refusal(
    'repository-missing',
    `The run's starting files are no longer in the repository at ${workspace.root}. Put its .git folder back, from a new clone if need be, then resume.`,
  );
}
