import { APICallError } from 'ai';
import { errorCode, errorMessage } from '../../errors/system.js';
import { oneLine } from '../../text/truncate.js';
import type { CallOutcome } from '../call.js';
import { classifyFailure } from '../failure.js';
import type { Endpoint } from './endpoint.js';

export interface Diagnosis {
  /** How the call ends if nothing cures the error. */
  outcome: CallOutcome;
  cure?: 'retry' | 'compact';
  retryAfterMs?: number;
}

const CONTEXT_FULL =
  /context.(length|window|size|limit)|prompt is too long|input is too long|too many tokens|maximum number of tokens/i;

export function diagnose(error: unknown, endpoint: Endpoint, agent: string): Diagnosis {
  const who = `The model ${endpoint.model} (agent "${agent}")`;
  const http = APICallError.isInstance(error) ? error : undefined;
  if (['ECONNREFUSED', 'ENOTFOUND'].includes(errorCode(http?.cause) ?? '')) {
    const fix = endpoint.host === 'ollama' ? 'Start it with `ollama serve`' : 'Check the network';
    const message = `${who} cannot be reached at ${endpoint.baseUrl}. ${fix}, or correct \`base_url\`.`;
    return { outcome: { kind: 'misconfigured', message }, cure: 'retry' };
  }

  // A stream that breaks has the status 200. An error inside a stream may be wrapped once more.
  const status = http?.statusCode === 200 ? undefined : http?.statusCode;
  const message = oneLine(
    errorMessage((error as { error?: unknown } | null)?.error ?? error),
    1000,
  );
  const code = /"(insufficient_quota|context_length_exceeded)"/.exec(http?.responseBody ?? '')?.[1];
  const said = code ? `${message} (${code})` : message;
  const retryAfterMs = retryAfter(http?.responseHeaders ?? {});
  const keyFix = `Set ${endpoint.keyVariable} to a valid key.`;
  const outcome = classifyFailure({ message: said, status, retryAfterMs }, who, keyFix);

  // OpenAI's 429 for a request that is larger than a whole minute's limit, which no wait cures.
  if (/^request too large/i.test(said)) return { outcome, cure: 'compact' };
  if (outcome.kind === 'limited') {
    return outcome.quota
      ? { outcome }
      : { outcome, cure: 'retry', retryAfterMs: outcome.retryAfterMs };
  }
  if (outcome.kind !== 'failed') return { outcome };
  if (status === 413 || CONTEXT_FULL.test(said)) return { outcome, cure: 'compact' };
  return status && status < 500 && status !== 408
    ? { outcome }
    : { outcome, cure: 'retry', retryAfterMs };
}

/** The header holds seconds or a date. */
function retryAfter(headers: Record<string, string>): number | undefined {
  const value = headers['retry-after'] ?? 'none';
  const waits = [
    Number(headers['retry-after-ms']),
    Number(value) * 1000,
    Date.parse(value) - Date.now(),
  ];
  return waits.find((ms) => ms >= 0);
}
