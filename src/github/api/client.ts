import { defaults, GitHub } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import type { JobContext } from '../context.js';

/** The REST API of one repository, as one token may use it. */
export interface Api {
  octokit: InstanceType<typeof GitHub>;
  repo: { owner: string; repo: string };
  token: string;
}

const REQUEST_TIMEOUT_MS = 30_000;
/** A report is not worth holding a runner until the hour is over. */
const MAX_WAIT_SECONDS = 120;

const proxiedFetch = defaults.request?.fetch as typeof fetch;
const ignore = (): void => undefined;

const waitsForLimit = (
  seconds: number,
  _request: unknown,
  _client: unknown,
  tries: number,
): boolean => seconds <= MAX_WAIT_SECONDS && tries < 2;

export function connect({ apiUrl, owner, repo }: JobContext, token: string): Api {
  const octokit = new (GitHub.plugin(retry, throttling))({
    auth: token || undefined,
    baseUrl: apiUrl,
    userAgent: 'loopseal',
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    throttle: { onRateLimit: waitsForLimit, onSecondaryRateLimit: waitsForLimit },
    request: {
      fetch: (url: string, init: RequestInit) =>
        proxiedFetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    },
  });
  return { octokit, repo: { owner, repo }, token };
}
