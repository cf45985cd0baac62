import type { Ending } from '../../engine/endings.js';
import { shortHash } from '../../text/format.js';
import type { Commit } from '../checkout/commit.js';
import type { JobContext } from '../context.js';
import { provenanceOf, sealOf } from './trailers.js';

/** Whether loopseal's own push started this job. Fixing that commit again could go on for ever. */
export function isOwnPush(
  { event, pull }: JobContext,
  pushed: Commit | undefined,
): pushed is Commit {
  return (
    (pull !== undefined || event === 'push') &&
    pushed !== undefined &&
    provenanceOf(pushed) !== undefined
  );
}

/** The ending that a commit's seal stands for, if the key shows that this loop made it. */
export function sealedEnding(
  commit: Commit,
  scope: string,
  key: string | undefined,
): Ending | undefined {
  const provenance = provenanceOf(commit);
  if (!key || provenance?.seal !== sealOf(key, scope, commit.parents.join(), commit.tree)) {
    return undefined;
  }
  const reason = `Run ${provenance.runId} verified tree ${shortHash(commit.tree)} and sealed it with the ledger key, so nothing ran again.`;
  return { status: 'verified', cause: 'seal-reused', reason };
}
