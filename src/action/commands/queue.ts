import { connect } from '../../github/api/client.js';
import { renderDigest } from '../../queue/nightly/digest.js';
import { handOver, reportName } from '../../queue/nightly/handover.js';
import { SHARD, type Plan, type Shard } from '../../queue/nightly/records.js';
import { runUrlIn } from '../../queue/nightly/triage.js';
import { oneLine } from '../../text/truncate.js';
import { fitSections } from '../../text/sections.js';
import { MAX_SUMMARY_BYTES, type ActionCommand } from '../command.js';
import { flagInput, invalidInput, textInput } from '../inputs.js';
import { log } from '../log.js';
import { outcomeOf } from '../queue/outcome.js';
import { makePlan, planned, queueCheckout } from '../queue/planning.js';
import { runShard, type ShardOutcome } from '../queue/run-shard.js';
import { readSettings } from '../settings.js';

/** Runs one entry of the matrix. Without one, it plans the night and does all of it. */
const queue: ActionCommand = async (step) => {
  const { context } = step;
  const settings = readSettings();
  const checkout = await queueCheckout(step);
  const item = textInput('item');
  const entry = item?.startsWith('{') ? parseEntry(item) : undefined;
  const ownPlan = (): Promise<Plan> =>
    makePlan(step, checkout, connect(context, settings.token), {
      maxJobs: 1,
      only: entry ? undefined : item,
    });
  if (flagInput('dry-run')) return planned(await ownPlan(), 'dry-run');

  const plan = entry ? undefined : await ownPlan();
  const shard = entry ?? plan?.shards[0];
  let outcome: ShardOutcome = { results: [], pages: [] };
  if (shard) {
    outcome = await runShard(shard, step, checkout, settings);
    const problem = await handOver(context, reportName(shard), outcome.results);
    if (problem) {
      log.warn(
        `The report could not be uploaded (${problem}), so a later job's \`triage\` will miss it.`,
      );
    }
  }

  const ended = new Map(outcome.results.map((result) => [result.id, result]));
  const listed = plan?.items.map(({ result }) => ended.get(result.id) ?? result);
  const results = listed?.filter(({ id }) => id === (item ?? id)) ?? outcome.results;
  const { budgetUsd } = plan ?? shard ?? {};
  const digest = {
    entries: results.map((result) => ({ result })),
    budgetUsd,
    runUrl: runUrlIn(context),
  };
  const overview = {
    name: 'the list of items',
    markdown: renderDigest(digest, MAX_SUMMARY_BYTES / 4),
  };
  return {
    ...outcomeOf(results, budgetUsd),
    summary: fitSections([overview, ...outcome.pages], MAX_SUMMARY_BYTES),
  };
};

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
