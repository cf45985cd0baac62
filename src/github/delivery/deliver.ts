import { errorMessage } from '../../errors/system.js';
import { oneLine } from '../../text/truncate.js';
import type { Api } from '../api/client.js';
import { describeFailure, statusOf, writeOnce } from '../api/failures.js';
import { updateBranch, type BranchUpdate } from './branch.js';
import { explainObstacle } from './obstacles.js';
import type { Outbox } from './outbox.js';

export type Delivery =
  | { kind: 'pushed'; commit: string; branch: string }
  | { kind: 'pull-request'; commit: string; branch: string; number: number; url: string }
  /** Somebody else's commits are on the branch, and were left alone. */
  | { kind: 'moved'; branch: string }
  | { kind: 'failed'; problem: string };

/** The commit that a delivery made, if it made one. */
export function deliveredCommit(delivery: Delivery | undefined): string | undefined {
  return delivery?.kind === 'pushed' || delivery?.kind === 'pull-request'
    ? delivery.commit
    : undefined;
}

/** A tree that is in the outbox, and the commit to make of it. */
export type NewCommit = Omit<BranchUpdate, 'isOwnBranch'>;

export interface Proposal {
  base: string;
  title: string;
  body: string;
}

/** Adds one commit to a person's branch, if that is still where the work started. */
export async function deliverByPush(
  api: Api,
  outbox: Outbox,
  newCommit: NewCommit,
): Promise<Delivery> {
  const { branch } = newCommit;
  try {
    const commit = await updateBranch(api, outbox, { ...newCommit, isOwnBranch: false });
    return commit ? { kind: 'pushed', commit, branch } : { kind: 'moved', branch };
  } catch (error) {
    return failure(error);
  }
}

/** Puts the commit on a branch of loopseal's own, and keeps one pull request open for it. */
export async function deliverAsPullRequest(
  api: Api,
  outbox: Outbox,
  newCommit: NewCommit,
  proposal: Proposal,
): Promise<Delivery> {
  const { branch } = newCommit;
  try {
    const commit = await updateBranch(api, outbox, { ...newCommit, isOwnBranch: true });
    if (!commit) return { kind: 'moved', branch };
    const { number, html_url: url } = await upsertPullRequest(api, branch, proposal);
    return { kind: 'pull-request', commit, branch, number, url };
  } catch (error) {
    return failure(error);
  }
}

const MAX_TITLE_LENGTH = 256;

interface Pull {
  number: number;
  html_url: string;
}

async function upsertPullRequest(
  { octokit, repo }: Api,
  head: string,
  proposal: Proposal,
): Promise<Pull> {
  const { pulls } = octokit.rest;
  const fields = { ...repo, title: oneLine(proposal.title, MAX_TITLE_LENGTH), body: proposal.body };
  const findOpen = async (): Promise<Pull | undefined> =>
    (await pulls.list({ ...repo, head: `${repo.owner}:${head}`, state: 'open' })).data[0];
  const open = await findOpen();
  if (open) return (await pulls.update({ ...fields, pull_number: open.number })).data;
  return writeOnce<Pull>(
    async (once) => (await pulls.create({ ...fields, head, base: proposal.base, ...once })).data,
    findOpen,
  );
}

function failure(error: unknown): Delivery {
  const message = statusOf(error) ? describeFailure(error) : errorMessage(error);
  return { kind: 'failed', problem: explainObstacle(message) };
}
