import type { ProcessResult } from '../../process/run-process.js';
import type { AgentCall, CallOutcome } from '../call.js';
import { interruption, outputTail } from '../ending.js';
import { classifyFailure, statusIn, type ProviderError } from '../failure.js';
import type { CliFacts } from './facts.js';
import { keyFix } from './readiness.js';
import type { Transcript } from './transcript.js';

const BAD_ARGUMENT = /unknown (option|argument)|unexpected argument|cannot be used with root/i;

/** How a call ended, going by the CLI's events as well as its exit. */
export function outcomeOf(
  transcript: Transcript,
  { ending, stderr, output }: ProcessResult,
  facts: CliFacts,
  call: AgentCall,
): CallOutcome {
  const { error, reply } = transcript;
  const who = `${facts.title} (agent "${call.agent.name}")`;
  const classify = ({ message, status = statusIn(message), cause }: ProviderError): CallOutcome =>
    classifyFailure({ message: outputTail(message), status, cause }, who, keyFix(facts));

  if (transcript.outOfBudget) return { kind: 'out-of-budget' };
  if (ending.kind !== 'exited') {
    const wasStuck = transcript.isRetrying && !call.signal.aborted;
    return error && wasStuck ? classify(error) : interruption(ending, who, call.timeoutMs);
  }
  if (ending.code === 0 && transcript.completed) {
    if (reply.trim()) return { kind: 'replied', text: reply.trim() };
    return { kind: 'failed', message: `${who} gave an empty reply.` };
  }
  if (error) return classify(error);

  const tail = outputTail(stderr.trim() || output);
  const message = `it exited with ${ending.code} before it finished. ${tail}`.trim();
  // Once the model has spoken, the output may be its words, which must not be classified.
  if (transcript.answered) return { kind: 'failed', message: `${who} failed: ${message}` };
  if (!BAD_ARGUMENT.test(tail)) return classifyFailure({ message }, who, keyFix(facts));
  const fix = `Check the agent's permissions.raw, and that the CLI is version ${facts.version} or later.`;
  return { kind: 'misconfigured', message: `${who} failed: ${message}\n${fix}` };
}
