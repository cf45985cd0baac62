import { setTimeout as sleep } from 'node:timers/promises';
import { Cron } from 'croner';

/** Timers stand still while a laptop sleeps, so the clock is read again this often. */
const LONGEST_NAP_MS = 30_000;

export function nextCronTime(expression: string, after: number): number {
  return (
    new Cron(expression.trim(), { utcOffset: 0 }).nextRun(new Date(after))?.getTime() ?? Infinity
  );
}

export async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time) {
    await sleep(Math.min(time - Date.now(), LONGEST_NAP_MS), undefined, { signal });
  }
}
