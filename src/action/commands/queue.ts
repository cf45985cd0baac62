import { connect } from '../../github/api/client.js';
import { SHARD, type Plan, type Shard } from '../../queue/nightly/records.js';
import { renderDigest } from '../../queue/nightly/triage/digest.js';
import { runUrlIn } from '../../queue/nightly/triage/triage.js';
import { fitSections } from '../../text/sections.js';
import { oneLine } from '../../text/truncate.js';
import { MAX_SUMMARY_BYTES, type ActionCommand, type Step, type StepResult } from '../command.js';
import { flagInput, invalidInput, textInput } from '../inputs.js';
import { outcomeOf } from '../queue/outcome.js';
import { makePlan, planSummary, queueCheckout } from '../queue/planning.js';
import { runShard, type ShardOutcome } from '../queue/run-shard.js';
import { readSettings } from '../settings.js';

/** Runs one entry of the matrix. Without one, it plans the night and does all of it. */
const queue: ActionCommand = async (step) => {
  const settings = readSettings();
  const checkout = await queueCheckout(step);
  const item = textInput('item');
  const entry = item?.startsWith('{') ? parseEntry(item) : undefined;
  const only = entry ? undefined : item;
  const planOneJob = (): Promise<Plan> =>
    makePlan(step, checkout, connect(step.context, settings.token), { maxJobs: 1, only });
  if (flagInput('dry-run')) return planSummary(await planOneJob(), 'dry-run');
  if (entry) {
    return stepResult(step, await runShard(entry, step, checkout, settings), entry.budgetUsd);
  }

  const {
    shards: [shard],
    items,
    budgetUsd,
  } = await planOneJob();
  const outcome = shard && (await runShard(shard, step, checkout, settings));
  const ended = new Map(outcome?.results.map((result) => [result.id, result]));
  const results = items
    .map(({ result }) => ended.get(result.id) ?? result)
    .filter(({ id }) => only === undefined || id === only);
  return stepResult(step, { results, pages: outcome?.pages ?? [] }, budgetUsd);
};

function stepResult(
  { context }: Step,
  { results, pages }: ShardOutcome,
  budgetUsd?: number,
): StepResult {
  const entries = results.map((result) => ({ result }));
  const digest = { entries, budgetUsd, runUrl: runUrlIn(context) };
  const overview = {
    name: 'the list of items',
    markdown: renderDigest(digest, MAX_SUMMARY_BYTES / 4),
  };
  return {
    ...outcomeOf(results, budgetUsd),
    summary: fitSections([overview, ...pages], MAX_SUMMARY_BYTES),
  };
}

/** Takes `matrix.item`, or the whole of `toJSON(matrix)`. */
function parseEntry(text: string): Shard {
  try {
    const entry = JSON.parse(text) as { item?: string };
    return SHARD.parse(entry.item === undefined ? entry : JSON.parse(entry.item));
  } catch {
    throw invalidInput(
      'item',
      oneLine(text),
      "Give it `${{ matrix.item }}`, from the matrix of `queue-plan`, or an item's id.",
    );
  }
}

export default queue;
