import { Refusal } from '../../errors/refusal.js';
import { formatWarning, suggestion } from '../../loopfile/document/problem.js';
import { loadQueue, type Queue } from '../../queue/file/load.js';
import { hasUncommittedWork, startingPoint } from '../../queue/local/branches.js';
import { runQueue } from '../../queue/local/run-queue.js';
import { eventLines } from '../../report/event-lines.js';
import type { CliCommand, Invocation } from '../command.js';
import { positiveNumber, wholeNumber } from '../flags/parsers.js';
import { blanketApprover } from '../hosting/user.js';
import { listingReply, nightReply } from '../queue/replies.js';
import { withInterrupts } from '../signals.js';

interface Flags {
  dryRun?: boolean;
  yes?: boolean;
  retry?: string[] | true;
  budgetUsd?: number;
  concurrency?: number;
}

const queue: CliCommand<Flags> = {
  define(command) {
    command
      .argument('[file]', 'the queue file; by default queue.yaml')
      .option('--dry-run', 'validate and list the items; start nothing and write nothing')
      .option('-y, --yes', 'approve every gate, those of parked items too')
      .option('--retry [ids...]', 'start these items anew; by default all that halted')
      .option('--budget-usd <dollars>', "replace the file's budget_usd", positiveNumber)
      .option('--concurrency <count>', "replace the file's concurrency", wholeNumber(1));
  },

  async run([path], { dryRun, yes, retry, ...limits }, invocation) {
    const { cwd, env, stateDir, progress } = invocation;
    const written = await loadQueue({ cwd, path });
    const loaded = { ...(await withIssues(written, invocation)), ...limits };
    for (const warning of loaded.warnings) progress(formatWarning(warning));
    if (Array.isArray(retry)) refuseUnknownItems(retry, loaded);
    if (dryRun) return listingReply(loaded);

    const { repository } = await startingPoint(cwd, env);
    if (await hasUncommittedWork(repository)) {
      progress('warning: Items start from HEAD, without your uncommitted changes.');
    }
    const night = await withInterrupts((signal) =>
      runQueue(loaded, {
        cwd,
        env,
        stateDir,
        signal,
        retry,
        approver: yes ? blanketApprover(env) : undefined,
        onEvent: (id, event) => eventLines(event).forEach((line) => progress(`[${id}] ${line}`)),
        onResult({ id, status, reason, branch }) {
          if (branch !== null || status === 'error') progress(`[${id}] ${reason}`);
        },
      }),
    );
    return nightReply(night, loaded);
  },
};

/** GitHub's client is loaded only for a queue that takes goals from issues. */
async function withIssues(written: Queue, { cwd, env }: Invocation): Promise<Queue> {
  if (!written.issues) return written;
  const [{ allItems }, { connectFromClone }] = await Promise.all([
    import('../../queue/issues/goals.js'),
    import('../../queue/issues/connect.js'),
  ]);
  return { ...written, items: await allItems(written, () => connectFromClone(cwd, env)) };
}

function refuseUnknownItems(given: readonly string[], { path, items }: Queue): void {
  const ids = items.map(({ id }) => id);
  const unknown = given.find((id) => !ids.includes(id));
  if (unknown === undefined) return;
  throw new Refusal('usage', `${path} has no item "${unknown}". ${suggestion(unknown, ids)}`);
}

export default queue;
