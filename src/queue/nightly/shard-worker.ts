import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { LedgerEvent } from '../../engine/events.js';
import { Refusal } from '../../errors/refusal.js';
import type { Api } from '../../github/api/client.js';
import type { Opened } from '../../github/session/checkpoint.js';
import { runWithCheckpoints } from '../../github/session/checkpointed-run.js';
import { Checkpoints } from '../../github/session/checkpoints.js';
import { Evidence } from '../../github/session/evidence.js';
import { storageName } from '../../github/session/identity.js';
import { refuseLeak } from '../../github/session/leaks.js';
import type { Env } from '../../process/environment.js';
import type { RunView } from '../../report/view.js';
import type { RunOutcome } from '../../run/finish.js';
import { storedTrees } from '../../run/store/pack.js';
import type { Repository } from '../../workspace/repository.js';
import { answerAtOnce } from '../answers.js';
import { checkOut } from '../checkout.js';
import { resultOf, resultOfRun, undelivered, type ItemResult, type Standing } from '../result.js';
import { sleepUntil } from '../time.js';
import { addReport } from './evidence.js';
import { Pace } from './pace.js';
import { propose, type Sender } from './propose.js';
import type { AssignedTask } from './shards.js';

/** GitHub allows a job 500, and the shard's report must be one of them. */
const MAX_ARTIFACTS = 450;

export interface Runner extends Sender {
  api: Api;
  repository: Repository;
  signal: AbortSignal;
  autoApprove: boolean;
  checkpoint: boolean;
  artifact: boolean;
  onEvent: (id: string, event: LedgerEvent) => void;
  onRun: (id: string, view: RunView) => void;
  warn: (text: string) => void;
}

/** Ends the search for a checkpoint: resuming a run that has halted would pay for it again. */
class HaltedBefore extends Error {
  constructor(readonly result: ItemResult) {
    super(result.reason);
  }
}

/** Runs one job's items, each in a folder of its own that is removed afterwards. */
export class ShardWorker {
  private readonly pace: Pace;
  private artifacts = 0;

  constructor(
    private readonly runner: Runner,
    gapSeconds: number,
  ) {
    this.pace = new Pace(gapSeconds * 1000);
  }

  async work(task: AssignedTask, meter: (event: LedgerEvent) => void): Promise<ItemResult> {
    const { context, api, repository, ledgerKey } = this.runner;
    const { item, base, assignment } = task;
    const name = storageName(item.id, repository.prefix, item.digest, base);
    // Looking for an artifact costs a request, so only a run that is known to exist is looked for.
    const checkpoints = new Checkpoints(
      context,
      assignment.base ? api : undefined,
      name,
      ledgerKey,
    );
    const dir = mkdtempSync(join(context.tempDir, 'loopseal-item-'));
    try {
      const outcome = await this.run(task, dir, checkpoints, meter);
      const { folder, view } = outcome;
      const patch = await storedTrees(folder, context.env).patch(view.baseTree, view.tree);
      const leak = leakIn(patch, context.env);
      if (leak) return { ...resultOfRun(item, view, base), ...leak, gates: [] };
      this.runner.onRun(item.id, view);
      await this.keepEvidence(outcome, patch, new Evidence(join(dir, 'evidence')), checkpoints);
      return await this.deliver(task, outcome);
    } catch (error) {
      if (error instanceof HaltedBefore) return error.result;
      throw error;
    } finally {
      rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private async run(
    task: AssignedTask,
    dir: string,
    checkpoints: Checkpoints,
    meter: (event: LedgerEvent) => void,
  ): Promise<RunOutcome> {
    const {
      context: { env },
      repository,
      signal,
      ledgerKey,
      autoApprove,
      checkpoint,
      onEvent,
      warn,
    } = this.runner;
    const { id, loop } = task.item;
    const { answers = {}, fresh } = task.assignment;
    const cwd = await checkOut(task, join(dir, 'checkout'), { repository, env, signal });
    return runWithCheckpoints({
      request: { loop, cwd, stateDir: join(dir, 'state') },
      host: {
        env,
        signal,
        ledgerKey,
        answerGate: answerAtOnce(answers, autoApprove ? 'auto-approve' : undefined),
        onEvent(event) {
          meter(event);
          onEvent(id, event);
        },
      },
      checkpoints: checkpoint ? checkpoints : undefined,
      fresh,
      accepts: (found) => unlessHalted(task, found),
      note: (text) => warn(`${id}: ${text}`),
    });
  }

  /** The artifact outlasts the cache, so a run can wait longer than a week for its answer. */
  private async keepEvidence(
    outcome: RunOutcome,
    patch: Buffer,
    evidence: Evidence,
    checkpoints: Checkpoints,
  ): Promise<void> {
    const { context, artifact, signal, warn } = this.runner;
    // A cancelled job has seconds left, and needs them for its report.
    if (!artifact || signal.reason === 'cancelled' || ++this.artifacts > MAX_ARTIFACTS) return;
    evidence.collect(outcome.folder, { patch, checkpoint: await checkpoints.pack(outcome.folder) });
    await addReport(evidence, outcome, this.runner);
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
    const { signal } = this.runner;
    const isDue = await sleepUntil(this.pace.turn(Date.now()), signal).then(
      () => true,
      () => false,
    );
    return isDue
      ? propose(task, outcome, result, this.runner)
      : { ...undelivered(result, 'The job was stopped first.'), status: 'paused' };
  }
}

/** A halt, not an error: going on from the checkpoint would only find the same change. */
function leakIn(patch: Buffer, env: Env): Standing | undefined {
  try {
    refuseLeak(patch, env);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: 'halted', cause: error.code, reason: error.message };
  }
}

function unlessHalted({ item, base }: AssignedTask, { state }: Opened): true {
  if (state.ending?.status !== 'halted') return true;
  const { costUsd, estimatedCostUsd } = state.spent;
  throw new HaltedBefore({
    ...resultOf(item, state.ending),
    costUsd,
    estimatedCostUsd,
    runId: state.start.runId,
    base,
  });
}
