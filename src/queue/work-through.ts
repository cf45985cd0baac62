import { setMaxListeners } from 'node:events';
import { dollarsOf } from '../engine/call.js';
import type { LedgerEvent } from '../engine/events.js';
import { asRefusal } from '../errors/system.js';
import { fits, overBudget } from './budget.js';
import type { Task } from './next-step.js';
import { resultOf, type ItemResult, type Standing } from './result.js';
import { spendIn } from './spend.js';

export interface Shift {
  budgetUsd?: number;
  concurrency: number;
  signal: AbortSignal;
  /** Called once for each task, in the order in which they end. */
  onResult: (result: ItemResult) => void;
}

/** Runs one task. `meter` must see each event of its run, so that even a crash's spend is counted. */
export type Work<T extends Task = Task> = (
  task: T,
  meter: (event: LedgerEvent) => void,
) => Promise<ItemResult>;

/** Pauses that the next item would run into as well. */
const PROVIDER_CAUSES = ['quota', 'rate-limit', 'credentials'];

/**
 * Starts tasks in order, each once the budget covers all that it may spend. What a task leaves
 * unspent goes to those after it, and one that still does not fit is deferred.
 */
export async function workThrough<T extends Task>(
  tasks: readonly T[],
  shift: Shift,
  work: Work<T>,
): Promise<void> {
  const { concurrency, signal, onResult } = shift;
  setMaxListeners(0, signal);
  const running = new Set<Promise<void>>();
  let leftUsd = shift.budgetUsd ?? Infinity;
  let limited: Standing | undefined;

  const mustWait = (task: Task): boolean =>
    running.size >= concurrency || (running.size > 0 && !fits(task, leftUsd));
  const obstacleTo = (task: Task): Standing | undefined =>
    signal.aborted
      ? stopped(signal)
      : (limited ?? (fits(task, leftUsd) ? undefined : overBudget(task, leftUsd)));

  for (const task of tasks) {
    while (mustWait(task)) await Promise.race(running);
    const obstacle = obstacleTo(task);
    if (obstacle) {
      onResult(resultOf(task.item, obstacle));
      continue;
    }
    leftUsd -= task.needUsd;
    const done: Promise<void> = attempt(task, work).then((result) => {
      leftUsd += task.needUsd - result.spentUsd;
      limited ??= providerLimit(result);
      running.delete(done);
      onResult(result);
    });
    running.add(done);
  }
  await Promise.all(running);
}

async function attempt<T extends Task>(task: T, work: Work<T>): Promise<ItemResult> {
  let spentUsd = 0;
  const meter = (event: LedgerEvent): void => {
    for (const spend of spendIn(event)) spentUsd += dollarsOf(spend);
  };
  const result = await work(task, meter).catch((error: unknown): ItemResult => {
    const { code: cause, message: reason } = asRefusal(error);
    const { item, runId, base } = task;
    const status = cause === 'cancelled' ? 'paused' : 'error';
    return { ...resultOf(item, { status, cause, reason }), runId, base };
  });
  return { ...result, spentUsd, ran: true };
}

function providerLimit({ id, status, cause }: ItemResult): Standing | undefined {
  if (status !== 'paused' || !PROVIDER_CAUSES.includes(cause)) return undefined;
  const reason = `The queue paused when the provider turned ${id} away (${cause}). It goes on next time.`;
  return { status: 'deferred', cause, reason };
}

function stopped({ reason }: AbortSignal): Standing {
  const cause = typeof reason === 'string' ? reason : 'cancelled';
  return {
    status: 'deferred',
    cause,
    reason: `The queue was stopped first (${cause}). It goes on next time.`,
  };
}
