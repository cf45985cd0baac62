import { APICallError } from 'ai';
import { errorCode, errorMessage } from '../../../errors/system.js';
import { oneLine } from '../../../text/truncate.js';
import { isRecord } from '../../../values/records.js';
import { SECOND_MS } from '../../../values/time.js';
import type { CallOutcome } from '../../call.js';
import { classifyFailure, type ProviderError } from '../../failure.js';
import type { Endpoint } from './endpoint.js';

export interface Diagnosis {
  /** How the call ends if nothing cures the error. */
  outcome: CallOutcome;
  cure?: 'retry' | 'compact';
  retryAfterMs?: number;
}

const CONTEXT_FULL =
  /context.(length|window|size|limit)|prompt is too long|input is too long|too many tokens|maximum number of tokens/i;
/** OpenAI's 429 for a request that is larger than a whole minute's limit, which no wait cures. */
const OVER_THE_RATE = /^request too large/i;
/** Codes in an error's body that say more than its message. */
const TELLING_CODE = /"(insufficient_quota|context_length_exceeded)"/;
const UNREACHABLE = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'];
const MAX_MESSAGE_LENGTH = 1000;

export function diagnose(thrown: unknown, endpoint: Endpoint, agent: string): Diagnosis {
  const who = `The model ${endpoint.model} (agent "${agent}")`;
  if (APICallError.isInstance(thrown) && UNREACHABLE.includes(errorCode(thrown.cause) ?? '')) {
    const fix = endpoint.host === 'ollama' ? 'Start it with `ollama serve`' : 'Check the network';
    const message = `${who} cannot be reached at ${endpoint.baseUrl}. ${fix}, or correct \`base_url\`.`;
    return { outcome: { kind: 'misconfigured', message }, cure: 'retry' };
  }
  const error = providerError(thrown);
  const outcome = classifyFailure(error, who, `Set ${endpoint.keyVariable} to a valid key.`);
  const { retryAfterMs } = outcome.kind === 'limited' ? outcome : error;
  return { outcome, cure: cureFor(error, outcome), retryAfterMs };
}

function cureFor({ message, status }: ProviderError, outcome: CallOutcome): Diagnosis['cure'] {
  if (OVER_THE_RATE.test(message)) return 'compact';
  if (outcome.kind === 'limited') return outcome.quota ? undefined : 'retry';
  if (outcome.kind !== 'failed') return undefined;
  if (status === 413 || CONTEXT_FULL.test(message)) return 'compact';
  const mayPass = status === undefined || status === 408 || status === 409 || status >= 500;
  return mayPass ? 'retry' : undefined;
}

function providerError(thrown: unknown): ProviderError {
  // An error inside a stream may be wrapped once more.
  const inner = isRecord(thrown) ? (thrown.error ?? thrown) : thrown;
  const message = oneLine(errorMessage(inner), MAX_MESSAGE_LENGTH);
  if (!APICallError.isInstance(thrown)) return { message };

  const code = TELLING_CODE.exec(thrown.responseBody ?? '')?.[1];
  return {
    message: code ? `${message} (${code})` : message,
    // A stream that breaks has the status 200.
    status: thrown.statusCode === 200 ? undefined : thrown.statusCode,
    retryAfterMs: retryAfter(thrown.responseHeaders ?? {}),
  };
}

/** `Retry-After` holds seconds or a date. A header that is absent reads as NaN. */
function retryAfter(headers: Partial<Record<string, string>>): number | undefined {
  const waits = [
    Number(headers['retry-after-ms']),
    Number(headers['retry-after']) * SECOND_MS,
    Date.parse(headers['retry-after'] ?? '') - Date.now(),
  ];
  return waits.find((ms) => ms >= 0);
}
