import type { RunView } from './view.js';

/**
 * A run's working time at `now`. The ledger knows it only as of its last event, and it stands still
 * while every job that is running only waits for a person.
 */
export function workedUntil(
  now: number,
  { gates, workedMs, updatedAt }: Pick<RunView, 'gates' | 'workedMs' | 'updatedAt'>,
  jobs: readonly { status: string }[],
): number {
  const running = jobs.filter(({ status }) => status === 'running').length;
  return workedMs + (running > gates.length ? Math.max(0, now - Date.parse(updatedAt)) : 0);
}
