import type { CallOutcome } from './call.js';

/** What a provider answered, as far as its CLI or client passed it on. */
export interface ProviderError {
  message: string;
  status?: number;
  /** It is known to be worth a retry, though the status is not known. */
  busy?: boolean;
  retryAfterMs?: number;
}

const NO_QUOTA =
  /insufficient_quota|exceeded your current quota|(?<!disk )quota exceeded|credit balance|usage limit|hit your .{0,20}limit|daily quota|out of credits/i;
/** Google words a limit for the minute as a quota, and adds when to come back. */
const SHORT_WAIT = /(?:retry|try again) (?:in|after) (\d+(?:\.\d+)?) ?(ms|s)/i;
const BAD_KEY =
  /(invalid|incorrect|missing).{0,30}api.?key|api.?key (is )?(not valid|missing|expired)|not logged in|no authentication|token.{0,20}(expired|revoked)|set an auth method/i;
const BUSY = /rate.?limit|too many requests|overloaded|resource.exhausted|at capacity/i;
const NO_MODEL =
  /model.{0,80}(not found|not exist|not supported|not available)|unknown model|does not support tools/i;

/**
 * Tells apart what waiting can cure, what only the user can, and failed work. Only error text may
 * come here, never an agent's reply: a fix to a rate limiter is not a rate limit.
 */
export function classifyFailure(error: ProviderError, who: string, keyFix: string): CallOutcome {
  const { status, message: said } = error;
  const message = `${who} failed${status ? ` with HTTP ${status}` : ''}: ${said}`;
  const matches = (pattern: RegExp, ...statuses: number[]): boolean =>
    statuses.includes(status ?? 0) || ((!status || status === 400) && pattern.test(said));

  const [, wait, unit] = SHORT_WAIT.exec(said) ?? [];
  const waitMs = wait ? Number(wait) * (unit === 'ms' ? 1 : 1000) : undefined;
  const retryAfterMs = error.retryAfterMs ?? waitMs;
  const quota = status === 402 || (NO_QUOTA.test(said) && !wait);
  if (quota || error.busy || matches(BUSY, 429, 503, 529)) {
    return { kind: 'limited', message, quota, retryAfterMs };
  }
  if (matches(BAD_KEY, 401, 403)) return { kind: 'unauthorized', message: `${message}\n${keyFix}` };
  if (matches(NO_MODEL, 404)) {
    return { kind: 'misconfigured', message: `${message}\nCheck the agent's model and base URL.` };
  }
  return { kind: 'failed', message };
}

/** The HTTP status in an error that has only text. */
export function statusIn(message: string): number | undefined {
  const digits = /\b(?:status|code|HTTP|API Error)\W{1,5}([45]\d\d)\b/i.exec(message)?.[1];
  return digits ? Number(digits) : undefined;
}
