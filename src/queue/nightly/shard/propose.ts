import { errorMessage } from '../../../errors/system.js';
import { branchOf } from '../../../github/context.js';
import { deliverAsPullRequest, type Delivery } from '../../../github/delivery/deliver.js';
import { Outbox } from '../../../github/delivery/outbox.js';
import { restoredVerdictsNote } from '../../../github/publish/disclosures.js';
import { heading, markdownReport } from '../../../report/markdown/report.js';
import type { RunOutcome } from '../../../run/finish.js';
import { storedTrees } from '../../../run/store/pack.js';
import { readEvents } from '../../../run/store/read.js';
import { shortHash } from '../../../text/format.js';
import { code, paragraphs } from '../../../text/markdown.js';
import { branchFor, type Item } from '../../item.js';
import { undelivered, type ItemResult } from '../../result.js';
import { commitMessageFor } from '../../work/commit-message.js';
import type { Task } from '../../work/next-step.js';
import type { ShardContext } from './context.js';

const MAX_BODY_BYTES = 60_000;

/** Opens the pull request for a verified item: one commit of the sealed tree, with the evidence. */
export async function propose(
  task: Task,
  outcome: RunOutcome,
  result: ItemResult,
  shard: ShardContext,
): Promise<ItemResult> {
  const delivery = await send(task, outcome, shard).catch((error: unknown): Delivery => ({
    kind: 'failed',
    problem: errorMessage(error),
  }));
  if (delivery.kind === 'failed') return undelivered(result, delivery.problem);
  if (delivery.kind !== 'pull-request') {
    return undelivered(
      result,
      `Someone else's commits are on ${delivery.branch}. Delete or rename that branch.`,
    );
  }
  const { branch, commit, number } = delivery;
  return {
    ...result,
    branch,
    commit,
    pullRequest: number,
    reason: `The checks passed. Review pull request ${number}.`,
  };
}

async function send(
  { item, base }: Task,
  outcome: RunOutcome,
  shard: ShardContext,
): Promise<Delivery> {
  const { context, checkout, pushApi, sign, ledgerKey } = shard;
  const { tree } = outcome.view;
  const pack = await storedTrees(outcome.folder, context.env).pack([tree], `${base}^{tree}`);
  const message = commitMessageFor(item, outcome, ledgerKey);
  const target = branchOf(context) ?? context.payload.repository?.default_branch ?? 'main';
  const proposal = { base: target, title: item.title, body: bodyFor(item, outcome, shard) };
  return Outbox.use(context, checkout, pushApi.token, async (outbox) => {
    const parent = await outbox.obtain(base);
    await outbox.unpack(pack);
    return deliverAsPullRequest(
      pushApi,
      outbox,
      { branch: branchFor(item.id), parent, tree, message, sign },
      proposal,
    );
  });
}

function bodyFor(
  { id, issue }: Item,
  { folder, view }: RunOutcome,
  { context, ledgerKey }: ShardContext,
): string {
  const opening = paragraphs(
    issue !== undefined && `Closes #${issue}`,
    heading(id, 'verified'),
    `The checks of ${code(view.name)} passed on tree ${shortHash(view.tree)}, which is this commit's. [The run](${context.runUrl}) has the log and the ledger.`,
  );
  const notes = ledgerKey ? [] : restoredVerdictsNote(view, readEvents(folder));
  return markdownReport(view, { maxBytes: MAX_BODY_BYTES, opening, notes });
}
