import type { Api } from '../../github/api/client.js';
import { readOrders, type Order } from '../../github/comment/commands.js';
import { findIssue, listComments } from '../../github/comment/sticky.js';
import type { Queue } from '../file/load.js';
import type { Item } from '../item.js';
import { isTask, nextStep } from '../next-step.js';
import { resultOf, type ItemResult, type Standing } from '../result.js';
import { digestKey, memoryIn } from './memory.js';
import { askedOf } from './orders.js';
import { alreadyProposed, findPulls, type Pull } from './pulls.js';
import type { Plan, Remembered } from './records.js';
import { divide, type AssignedTask } from './shards.js';

/** What GitHub knows of earlier nights. */
export interface History {
  pulls: ReadonlyMap<string, Pull>;
  memory: ReadonlyMap<string, Remembered>;
  orders: readonly Order[];
}

export interface Tonight {
  /** The working directory below the repository's root. */
  prefix: string;
  base: string;
  autoApprove?: boolean;
  /** Starts anew every item that has no pull request. */
  fresh?: boolean;
  maxJobs?: number;
  /** Works on this item alone. */
  only?: string;
}

const NOT_TONIGHT: Standing = {
  status: 'deferred',
  cause: 'not-chosen',
  reason: 'Another item was asked for.',
};

export async function readHistory(
  api: Api,
  { path, items }: Queue,
  prefix: string,
): Promise<History> {
  const digest = await findIssue(api, digestKey(prefix + path));
  return {
    pulls: await findPulls(
      api,
      items.map(({ id }) => id),
    ),
    memory: memoryIn(digest?.body),
    orders: digest ? await readOrders(api, await listComments(api, digest.number)) : [],
  };
}

/** Decides what each item needs, and which job does it. */
export function planNight(
  { path, loopfile, items, budgetUsd }: Queue,
  history: History,
  tonight: Tonight,
): Plan {
  const { prefix, base, maxJobs, only } = tonight;
  const steps = items.map((item) => ({ item, step: stepFor(item, history, tonight) }));
  const tasks = steps.flatMap(({ item, step }) =>
    isTask(step) && (only ?? item.id) === item.id ? step : [],
  );
  const { shards, deferred } = divide(tasks, { file: path, loopfile, budgetUsd, maxJobs });
  return {
    queue: prefix + path,
    base,
    budgetUsd,
    items: steps.map(({ item, step }) => {
      const past = history.memory.get(item.id);
      const result = isTask(step) ? resultOf(item, deferred.get(item.id) ?? NOT_TONIGHT) : step;
      const stillCounts = past?.digest === item.digest && !history.pulls.has(item.id);
      return { digest: item.digest, result, past: stillCounts ? past : undefined };
    }),
    shards,
  };
}

function stepFor(
  item: Item,
  { pulls, memory, orders }: History,
  { base, autoApprove = false, fresh = false }: Tonight,
): AssignedTask | ItemResult {
  const { id, digest } = item;
  const pull = pulls.get(id);
  if (pull) return alreadyProposed(item, pull);

  const past = memory.get(id);
  const { retry: asked, answers: given } = askedOf(id, past, orders);
  const retry = asked || fresh;
  const step = nextStep(item, past, {
    base,
    retry,
    answered: autoApprove || Object.keys(given).length > 0,
  });
  if (!isTask(step)) return step;
  const goesOn =
    past?.digest === digest && !retry && !['halted', 'verified'].includes(past.result.status);
  const assignment = goesOn
    ? { id, base: step.base, runId: step.runId, answers: { ...past.approvals, ...given } }
    : { id, fresh: retry || undefined };
  return { ...step, assignment };
}
