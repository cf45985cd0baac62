import { join } from 'node:path';
import type { Spend } from '../../engine/call.js';
import { readStored } from '../../files/read.js';
import { replaceFile } from '../../files/replace.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import type { CallOutcome, CallResult } from '../call.js';
import { priceUsage } from '../cost/pricing.js';
import { isEmpty, type Usage } from '../cost/usage.js';
import { statusIn } from '../failure.js';
import type { CliCall, CliDriver } from './driver.js';
import type { Tally, Transcript } from './transcript.js';

type UsageSource = Pick<CliDriver, 'host' | 'finalUsage'>;

const tallyFile = (scratchDir: string): string => join(scratchDir, 'tally.json');

export async function spendOf(
  source: UsageSource,
  { agent, scratchDir }: CliCall,
  transcript: Transcript,
  outcome: CallOutcome,
): Promise<Pick<CallResult, 'spend' | 'partialSpend'>> {
  const usage = usageOf(source, scratchDir, transcript);
  if (usage.length === 0) return { spend: wasTurnedAway(transcript, outcome) ? [] : 'unknown' };
  const spend = await Promise.all(usage.map((one) => priceUsage(agent, one, source.host)));
  return usage.some((one) => one.partial) ? { spend: 'unknown', partialSpend: spend } : { spend };
}

/** Keeps what the events have reported where `savedSpend` finds it after a kill. */
export function saveTally(scratchDir: string, { usage, toolCalls, session }: Tally): void {
  try {
    replaceFile(tallyFile(scratchDir), JSON.stringify({ usage, toolCalls, session }));
  } catch {
    // A full disk is no reason to end a paid call. The reservation still covers a kill.
  }
}

export function savedSpend(
  source: UsageSource,
  agent: AgentSpec,
  scratchDir: string,
): Promise<Spend[]> {
  const tally = readStored(tallyFile(scratchDir)) as Tally | undefined;
  const usage = usageOf(source, scratchDir, tally ?? { usage: [], toolCalls: 0 });
  return Promise.all(usage.map((one) => priceUsage(agent, one, source.host)));
}

function usageOf({ finalUsage }: UsageSource, scratchDir: string, tally: Tally): Usage[] {
  return (finalUsage?.(tally, scratchDir) ?? tally.usage)
    .filter((usage) => !isEmpty(usage))
    .map((usage) => ({ ...usage, requests: usage.requests ?? tally.toolCalls + 1 }));
}

/** The provider refused the first request, which costs nothing. */
function wasTurnedAway({ answered, error }: Transcript, { kind }: CallOutcome): boolean {
  if (answered) return false;
  if (kind === 'limited' || kind === 'unauthorized' || kind === 'misconfigured') return true;
  return error !== undefined && (error.status ?? statusIn(error.message)) !== undefined;
}
