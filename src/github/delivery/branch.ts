import pRetry from 'p-retry';
import type { Api } from '../api/client.js';
import { describeFailure } from '../api/failures.js';
import type { Commit } from '../checkout/commit.js';
import { isPassingTrouble } from './obstacles.js';
import type { Outbox } from './outbox.js';
import { createSignedCommit } from './signed-commit.js';
import { provenanceOf } from './trailers.js';

export interface BranchUpdate {
  branch: string;
  /** loopseal's own branch, whose last delivery may be replaced. Any other only moves forward. */
  owned: boolean;
  parent: Commit;
  tree: string;
  message: string;
  sign: boolean;
}

const BOT = {
  NAME: 'github-actions[bot]',
  EMAIL: '41898282+github-actions[bot]@users.noreply.github.com',
};

/** Puts a commit of `tree` on a branch. Undefined if somebody else has moved the branch. */
export function updateBranch(
  api: Api,
  outbox: Outbox,
  update: BranchUpdate,
): Promise<string | undefined> {
  return pRetry(() => tryUpdate(api, outbox, update), {
    retries: 2,
    shouldRetry: ({ error }) => isPassingTrouble(describeFailure(error)),
  });
}

async function tryUpdate(
  api: Api,
  outbox: Outbox,
  update: BranchUpdate,
): Promise<string | undefined> {
  const { branch, owned, parent, tree, sign } = update;
  const tip = await outbox.tip(branch);
  if (tip === undefined && !owned) return undefined;
  if (tip !== undefined && tip !== parent.sha) {
    const found = await outbox.obtain(tip);
    // An earlier attempt got this far.
    if (found.tree === tree && found.parents.join() === parent.sha) return tip;
    if (!owned || !provenanceOf(found)) return undefined;
  }
  if (sign) {
    const sha = await createSignedCommit(api, outbox, update);
    const { git } = api.octokit.rest;
    await (tip === undefined
      ? git.createRef({ ...api.repo, ref: `refs/heads/${branch}`, sha })
      : git.updateRef({ ...api.repo, ref: `heads/${branch}`, sha, force: owned }));
    return sha;
  }
  const commit = await createCommit(outbox, update);
  const refusal = await outbox.push(commit, branch, tip);
  if (refusal !== undefined) throw new Error(refusal);
  return commit;
}

function createCommit({ git }: Outbox, { parent, tree, message }: BranchUpdate): Promise<string> {
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries({ ...BOT, DATE: undefined }).map(
      ([key, value]) => [`GIT_${role}_${key}`, value] as const,
    ),
  );
  const options = { input: message, env: Object.fromEntries(identity) };
  return git.text(['commit-tree', '-p', parent.sha, tree], options);
}
