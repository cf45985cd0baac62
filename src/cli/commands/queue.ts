import { Refusal } from '../../errors/refusal.js';
import { formatWarning, suggestion } from '../../loopfile/document/problem.js';
import { loadQueue, type Queue } from '../../queue/file/load.js';
import { hasUncommittedWork, startingPoint } from '../../queue/local/branches.js';
import { runQueue } from '../../queue/local/run-queue.js';
import { nightText } from '../../queue/local/text.js';
import { countByStatus, totalSpent } from '../../queue/result.js';
import { eventLines } from '../../report/event-lines.js';
import { aligned } from '../../text/columns.js';
import { plural, usd } from '../../text/format.js';
import type { CliCommand, Invocation, Reply } from '../command.js';
import { positiveNumber, wholeNumber } from '../flags.js';
import { localUser } from '../gates.js';
import { withInterrupts } from '../signals.js';

interface QueueFlags {
  dryRun?: boolean;
  yes?: boolean;
  retry?: string[] | true;
  budgetUsd?: number;
  concurrency?: number;
}

const queue: CliCommand<QueueFlags> = {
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
    const loaded = { ...(await withIssues(await loadQueue({ cwd, path }), invocation)), ...limits };
    for (const warning of loaded.warnings) progress(formatWarning(warning));
    if (Array.isArray(retry)) checkIds(retry, loaded);
    if (dryRun) return listing(loaded);

    if (await hasUncommittedWork((await startingPoint(cwd, env)).repository)) {
      progress('warning: Items start from HEAD, without your uncommitted changes.');
    }
    const night = await withInterrupts((signal) =>
      runQueue(loaded, {
        cwd,
        env,
        stateDir,
        signal,
        retry,
        approver: yes ? `${localUser(invocation)} (--yes)` : undefined,
        onEvent: (id, event) => eventLines(event).forEach((line) => progress(`[${id}] ${line}`)),
        onResult({ id, status, reason, branch }) {
          if (branch !== null || status === 'error') progress(`[${id}] ${reason}`);
        },
      }),
    );
    const { results, conflicts } = night;
    const { budgetUsd = null } = loaded;
    return {
      json: {
        items: results,
        counts: countByStatus(results),
        spentUsd: totalSpent(results),
        budgetUsd,
        conflicts: conflicts.found,
      },
      text: nightText(night, loaded.budgetUsd),
      exitCode: results.every(({ status }) => status === 'verified') ? 0 : 2,
    };
  },
};

async function withIssues(written: Queue, { cwd, env }: Invocation): Promise<Queue> {
  if (!written.issues) return written;
  const [{ allItems }, { connectFromClone }] = await Promise.all([
    import('../../queue/issues/goals.js'),
    import('../../queue/issues/connect.js'),
  ]);
  return { ...written, items: await allItems(written, () => connectFromClone(cwd, env)) };
}

function checkIds(given: readonly string[], { path, items }: Queue): void {
  const ids = items.map(({ id }) => id);
  const unknown = given.find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    throw new Refusal('usage', `${path} has no item "${unknown}". ${suggestion(unknown, ids)}`);
  }
}

function listing({ path, items: all, budgetUsd, concurrency }: Queue): Reply {
  const items = all.map(({ id, title, loop, distrust }) => ({
    id,
    title,
    file: loop.files[0],
    maxCostUsd: loop.rails.maxCostUsd,
    distrust,
  }));
  const mostUsd = Math.min(
    budgetUsd ?? Infinity,
    items.reduce((sum, item) => sum + item.maxCostUsd, 0),
  );
  const rows = items.map(({ id, title, file = '', maxCostUsd, distrust }) => [
    id,
    file,
    usd(maxCostUsd),
    distrust ?? title,
  ]);
  return {
    json: { file: path, items, budgetUsd: budgetUsd ?? null, concurrency },
    text: [
      ...aligned(rows),
      `${plural(items.length, 'item')}, ${concurrency} at a time, for at most ${usd(mostUsd)} a night.`,
    ].join('\n'),
  };
}

export default queue;
