import { join } from 'node:path';
import type { LedgerEvent } from '../../../engine/events.js';
import { Refusal } from '../../../errors/refusal.js';
import { withScratchFolder } from '../../../github/scratch.js';
import { Checkpoints } from '../../../github/checkpoint/checkpoints.js';
import { Evidence } from '../../../github/evidence/evidence.js';
import { storageName } from '../../../github/identity.js';
import { refuseLeak, searchablePatch } from '../../../github/evidence/leaks.js';
import type { Env } from '../../../process/environment.js';
import type { RunOutcome } from '../../../run/finish.js';
import { storedTrees } from '../../../run/store/pack.js';
import { SECOND_MS } from '../../../values/time.js';
import { resultOfRun, undelivered, type ItemResult, type ItemEnding } from '../../result.js';
import { sleepUntil } from '../../sleep-until.js';
import type { AssignedTask } from '../plan/shards.js';
import type { ShardContext } from './context.js';
import { addReport } from './evidence.js';
import { Pace } from './pace.js';
import { propose } from './propose.js';
import { runItem } from './run-item.js';

/** GitHub allows a job 500, and the shard's report must be one of them. */
const MAX_ARTIFACTS = 450;

/** Runs one job's items, each in a folder of its own that is removed afterwards. */
export class ShardWorker {
  private readonly pace: Pace;
  private artifacts = 0;

  constructor(
    private readonly shard: ShardContext,
    gapSeconds: number,
  ) {
    this.pace = new Pace(gapSeconds * SECOND_MS);
  }

  async work(task: AssignedTask, meter: (event: LedgerEvent) => void): Promise<ItemResult> {
    const { context, api, repository, ledgerKey } = this.shard;
    const { item, base, assignment } = task;
    const name = storageName(item.id, repository.prefix, item.digest, base);
    // Looking for an artifact costs a request, so only a run that is known to exist is looked for.
    const checkpoints = new Checkpoints(
      context,
      assignment.base ? api : undefined,
      name,
      ledgerKey,
    );
    return withScratchFolder(context, async (dir) => {
      const run = await runItem({ task, dir, checkpoints, meter }, this.shard);
      if (run.kind === 'halted-before') return run.result;
      const { outcome } = run;
      const leak = await haltOnLeak(outcome, context.env);
      if (leak) return { ...resultOfRun(item, outcome.view, base), ...leak, gates: [] };
      this.shard.onRun(item.id, outcome.view);
      await this.keepEvidence(outcome, new Evidence(join(dir, 'evidence')), checkpoints);
      return this.deliver(task, outcome);
    });
  }

  /** The artifact outlasts the cache, so a run can wait longer than a week for its answer. */
  private async keepEvidence(
    outcome: RunOutcome,
    evidence: Evidence,
    checkpoints: Checkpoints,
  ): Promise<void> {
    const { context, artifact, signal, warn } = this.shard;
    // A cancelled job has seconds left, and needs them for its report.
    if (!artifact || signal.reason === 'cancelled' || ++this.artifacts > MAX_ARTIFACTS) return;
    const { folder, view } = outcome;
    const patch = await storedTrees(folder, context.env).patch(view.baseTree, view.tree);
    evidence.collect(folder, { patch, checkpoint: await checkpoints.pack(folder) });
    await addReport(evidence, outcome, this.shard);
    const problem = await evidence.upload(context, checkpoints.name);
    if (problem) warn(`The evidence ${checkpoints.name} could not be uploaded (${problem}).`);
  }

  private async deliver(task: AssignedTask, outcome: RunOutcome): Promise<ItemResult> {
    const { view } = outcome;
    const result = resultOfRun(task.item, view, task.base);
    if (view.status !== 'verified' || view.rehearsal) return result;
    if (view.tree === view.baseTree) {
      return {
        ...result,
        cause: 'no-change',
        reason: 'The checks pass with no change, so there is no pull request.',
      };
    }
    const { signal } = this.shard;
    const isDue = await sleepUntil(this.pace.turn(Date.now()), signal).then(
      () => true,
      () => false,
    );
    return isDue
      ? propose(task, outcome, result, this.shard)
      : { ...undelivered(result, 'The job was stopped first.'), status: 'paused' };
  }
}

/** A halt, not an error: going on from the checkpoint would only find the same change. */
async function haltOnLeak({ folder, view }: RunOutcome, env: Env): Promise<ItemEnding | undefined> {
  const patch = await searchablePatch(storedTrees(folder, env), view.baseTree, view.tree);
  try {
    refuseLeak(patch, env);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: 'halted', cause: error.code, reason: error.message };
  }
}
