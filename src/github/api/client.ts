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
const MAX_WAITS = 2;

/** The order matters. This way a 429 is waited out as GitHub asks, before any blind retry. */
const Client = GitHub.plugin(throttling, retry);

const proxiedFetch = defaults.request?.fetch as typeof fetch;
const ignore = (): void => undefined;

/** Octokit takes a body that breaks off for an empty one. Read here, it fails the request. */
async function fetchWhole(url: string, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const response = await proxiedFetch(url, { ...init, signal });
  const body = await response.arrayBuffer();
  const { status, statusText, headers } = response;
  return new Response(body.byteLength > 0 ? body : null, { status, statusText, headers });
}

const shouldWait = (seconds: number, _request: unknown, _client: unknown, waits: number): boolean =>
  seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;

export function connect({ apiUrl, owner, repo }: JobContext, token: string): Api {
  const octokit = new Client({
    auth: token || undefined,
    baseUrl: apiUrl,
    userAgent: 'loopseal',
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    request: { fetch: fetchWhole },
  });
  return { octokit, repo: { owner, repo }, token };
}
