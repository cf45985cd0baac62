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

export function isTransient(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status >= 500 || status === 429;
}

/** How git, and `describeFailure`, word an outage. */
const OUTAGE =
  /(error:|HTTP) (429|5\d\d)|RPC failed|could not resolve|failed to connect|timed out|connection reset/i;

export const describesOutage = (message: string): boolean => OUTAGE.test(message);

const DOCUMENTATION_LINK = / - https:\S+$/;

export function describeFailure(error: unknown): string {
  const message = oneLine(errorMessage(error).replace(DOCUMENTATION_LINK, ''), 400);
  const status = statusOf(error);
  return status === undefined ? message : `HTTP ${status}: ${message}`;
}

/** Turns off Octokit's own retries for one request. */
const ONCE = { request: { retries: 0 } };

/**
 * Makes a request that must not take effect twice. GitHub can fail after it has done the work, so
 * before each further try, `findResult` looks for the result of the last one.
 */
export function writeOnce<T>(
  write: (once: typeof ONCE) => Promise<T>,
  findResult: (once: typeof ONCE) => Promise<T | undefined>,
): Promise<T> {
  const attempt = async (number: number): Promise<T> => {
    if (number === 1) return write(ONCE);
    return (await findResult(ONCE).catch(() => undefined)) ?? write(ONCE);
  };
  return pRetry(attempt, { retries: 3, shouldRetry: ({ error }) => isTransient(error) });
}
