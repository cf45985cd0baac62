import { setTimeout as sleep } from 'node:timers/promises';

/** Timers stand still while a laptop sleeps, so the clock is read again this often. */
const MAX_SLEEP_MS = 30_000;

export async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time) {
    await sleep(Math.min(time - Date.now(), MAX_SLEEP_MS), undefined, { signal });
  }
}
