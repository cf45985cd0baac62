import { errorMessage } from '../../errors/system.js';
import { connect } from '../../github/api/client.js';
import { fetchBase } from '../../github/checkout/checkout.js';
import { withoutCredentials } from '../../github/checkout/credentials.js';
import { isTask } from '../../queue/next-step.js';
import type { Shard } from '../../queue/nightly/records.js';
import { ShardWorker } from '../../queue/nightly/shard-worker.js';
import { stepsOf } from '../../queue/nightly/tasks.js';
import type { ItemResult } from '../../queue/result.js';
import { workThrough } from '../../queue/work-through.js';
import { eventLines } from '../../report/event-lines.js';
import { heading, markdownReport } from '../../report/markdown/report.js';
import type { RunView } from '../../report/view.js';
import type { Section } from '../../text/sections.js';
import { MAX_SUMMARY_BYTES, type Step } from '../command.js';
import { log } from '../log.js';
import type { Settings } from '../settings.js';
import { queueFor, type QueueCheckout } from './planning.js';

const MAX_PAGE_BYTES = 60_000;

export interface ShardOutcome {
  /** In the shard's order. */
  results: ItemResult[];
  /** The report of each run that has no pull request to show it, those with a question first. */
  pages: Section[];
}

export async function runShard(
  shard: Shard,
  step: Step,
  checkout: QueueCheckout,
  settings: Settings,
): Promise<ShardOutcome> {
  const { context, signal } = step;
  const { repository, head } = checkout;
  const api = connect(context, settings.token);
  const queue = await queueFor(step, shard);
  const steps = await stepsOf(shard, queue, api, head.sha);
  const tasks = steps.filter(isTask);
  for (const base of new Set(tasks.map((task) => task.base))) {
    await fetchBase(context, { ...checkout, base }, settings.token).catch((error: unknown) =>
      log.warn(errorMessage(error)),
    );
  }

  const pages: Section[] = [];
  const worker = new ShardWorker(
    {
      ...settings,
      context,
      checkout,
      repository,
      api,
      signal,
      pushApi: connect(context, settings.pushToken),
      onEvent: (id, event) => eventLines(event).forEach((line) => log.say(`[${id}] ${line}`)),
      onRun: (id, view) => addPage(pages, id, view),
      warn: log.warn,
    },
    shard.gapSeconds,
  );
  const ended = new Map<string, ItemResult>();
  const onResult = (result: ItemResult): void => {
    ended.set(result.id, result);
    if (result.ran) log.say(`[${result.id}] ${result.status}: ${result.reason}`);
  };
  const shift = { budgetUsd: shard.budgetUsd, concurrency: queue.concurrency, signal, onResult };
  await withoutCredentials(repository, context.tempDir, () =>
    workThrough(tasks, shift, (task, meter) => worker.work(task, meter)),
  );
  return {
    results: steps.flatMap((it) => (isTask(it) ? (ended.get(it.item.id) ?? []) : it)),
    pages,
  };
}

function addPage(pages: Section[], id: string, view: RunView): void {
  const isFull = pages.reduce((sum, { markdown }) => sum + markdown.length, 0) > MAX_SUMMARY_BYTES;
  if (view.status === 'verified' || (isFull && view.status !== 'parked')) return;
  const markdown = markdownReport(view, {
    maxBytes: MAX_PAGE_BYTES,
    opening: heading(id, view.status),
  });
  pages.splice(view.status === 'parked' ? 0 : pages.length, 0, { name: id, markdown });
}
