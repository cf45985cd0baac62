import pRetry from 'p-retry';
import { errorMessage } from '../../errors/system.js';
import { oneLine } from '../../text/truncate.js';

/** The HTTP status of a failed request. Octokit reports a network error as 500. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

/** The token may not do this. GitHub answers 404 where it will not say that something exists. */
export function isDenied(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(errorMessage(error));
}

function isTransient(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status >= 500 || status === 429;
}

export function describeFailure(error: unknown): string {
  const message = oneLine(errorMessage(error).replace(/ - https:\S+$/, ''), 400);
  const status = statusOf(error);
  return status === undefined ? message : `HTTP ${status}: ${message}`;
}

/** Turns off Octokit's own retries for one request. */
const ONCE = { request: { retries: 0 } };

/**
 * Makes a request that must not take effect twice. GitHub can fail after it has done the work, so
 * before each further try, `landed` looks for the result of the last one.
 */
export function writeOnce<T>(
  write: (once: typeof ONCE) => Promise<T>,
  landed: (once: typeof ONCE) => Promise<T | undefined>,
): Promise<T> {
  const attempt = async (number: number): Promise<T> =>
    (number > 1 ? await landed(ONCE).catch(() => undefined) : undefined) ?? write(ONCE);
  return pRetry(attempt, { retries: 3, shouldRetry: ({ error }) => isTransient(error) });
}
