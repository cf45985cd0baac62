import type { Queue } from '../../queue/file/load.js';
import type { Night } from '../../queue/local/run-queue.js';
import { nightText } from './night-text.js';
import { countByStatus, totalSpent } from '../../queue/result.js';
import { aligned } from '../../text/columns.js';
import { plural, usd } from '../../text/format.js';
import { sumOf } from '../../values/lists.js';
import type { Reply } from '../command.js';

/** What a queue would do, for a dry run. */
export function listingReply(queue: Queue): Reply {
  const { path, budgetUsd, concurrency } = queue;
  const items = queue.items.map(({ id, title, loop, distrust }) => ({
    id,
    title,
    file: loop.files[0],
    maxCostUsd: loop.rails.maxCostUsd,
    distrust,
  }));
  const itemsUsd = sumOf(items, ({ maxCostUsd }) => maxCostUsd);
  const mostUsd = Math.min(budgetUsd ?? Infinity, itemsUsd);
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

export function nightReply(night: Night, { budgetUsd }: Queue): Reply {
  const { results, conflicts } = night;
  return {
    json: {
      items: results,
      counts: countByStatus(results),
      spentUsd: totalSpent(results),
      budgetUsd: budgetUsd ?? null,
      conflicts: conflicts.found,
    },
    text: nightText(night, budgetUsd),
    exitCode: results.every(({ status }) => status === 'verified') ? 0 : 2,
  };
}
