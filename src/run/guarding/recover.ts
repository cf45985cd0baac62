import { Refusal } from '../../errors/refusal.js';
import type { Run } from '../run.js';
import { readOutside, recoverStrays, trustIgnoredFiles } from './strays.js';

/** Runs before a resume looks at the files, to deal with what a killed guard left behind. */
export async function beforeResume(run: Run): Promise<void> {
  const { workspace, state } = run;
  if (!(await workspace.has(state.start.baseTree))) {
    throw new Refusal(
      'repository-missing',
      `The run's starting files are no longer in the repository at ${workspace.root}. Put its .git folder back, from a new clone if need be, then resume.`,
    );
  }
  recoverStrays(run);
  // Ignored files that changed while the run stood still are a person's, unless a writer's turn is still in question.
  const isInQuestion =
    state.running.size + state.interrupted.size + state.vetoes.size > 0 ||
    state.uninspected !== undefined;
  if (!isInQuestion || !readOutside(run)) await trustIgnoredFiles(run);
}
