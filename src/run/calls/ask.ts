import { setTimeout as sleep } from 'node:timers/promises';
import type { CallOutcome } from '../../agents/call.js';
import { meteringOf } from '../../agents/index.js';
import { allowsAllThatIsLeft, inFlight, isGrant, requestGrant } from '../../engine/rules/budget.js';
import { dollarsOf, type Grant } from '../../engine/call.js';
import { endings, type Ending } from '../../engine/endings.js';
import type { RunState } from '../../engine/state.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import { agentOf } from '../../loopfile/loop.js';
import { MINUTE_MS } from '../../values/time.js';
import type { Run } from '../run.js';
import type { Answer, Dropped } from './answer.js';
import { callOnce, type Question } from './call-once.js';

type Limited = Extract<CallOutcome, { kind: 'limited' }>;

interface Attempt {
  node: string;
  agent: AgentSpec;
  /** Whether the call could spend all that was left, so that waiting would get it no more. */
  hadWholeBudget: boolean;
}

/** The agents' CLIs have retried a rate limit themselves by the time it is reported. */
const BACKOFF_MS = [1000, 3000];
const LONGEST_WAIT_MS = MINUTE_MS;

/** Other calls hold the rest of the budget. The node starts again once it can have it all. */
const CROWDED: Dropped = { kind: 'dropped', crowded: 'budget' };
const stopWith = (stop: Ending): Dropped => ({ kind: 'dropped', stop });

/** Asks a node's agent. Under a rate limit it backs off, then tries the fallbacks, then pauses. */
export async function ask(run: Run, question: Question): Promise<Answer> {
  const { loop } = run.state;
  let agent = agentOf(loop, question.node.agent);
  for (;;) {
    const answer = await askWithBackoff(run, question, agent);
    if (answer.kind !== 'limited') return answer;
    if (agent.fallback === undefined) {
      return stopWith(endings.limited(agent.name, answer.message, answer.quota));
    }
    agent = agentOf(loop, agent.fallback);
  }
}

async function askWithBackoff(
  run: Run,
  question: Question,
  agent: AgentSpec,
): Promise<Answer | Limited> {
  const { state, signal } = run;
  const node = question.node.id;
  for (let retries = 0; !signal.aborted; retries++) {
    const grant = grantFor(state, node, agent);
    if (!isGrant(grant)) return inFlight(state, node, 'heldUsd') > 0 ? CROWDED : stopWith(grant);

    const hadWholeBudget = allowsAllThatIsLeft(state, grant);
    const outcome = await callOnce(run, question, agent, grant);
    if (outcome.kind !== 'limited') {
      return answerOf(state, outcome, { node, agent, hadWholeBudget });
    }

    const waitMs = Math.max(BACKOFF_MS[retries] ?? Infinity, outcome.retryAfterMs ?? 0);
    if (outcome.quota || waitMs > LONGEST_WAIT_MS) return outcome;
    await sleep(waitMs, undefined, { signal }).catch(() => undefined);
  }
  return { kind: 'dropped' };
}

/** A node's first call was granted when it started. Each later one faces the rails again. */
function grantFor(state: RunState, node: string, agent: AgentSpec): Grant | Ending {
  return (
    state.running.get(node)?.grant ??
    requestGrant(state, { node, agent, metering: meteringOf(agent), startingCalls: 1 })
  );
}

function answerOf(
  { loop: { rails }, spent, answered, oneAtATime }: RunState,
  outcome: Exclude<CallOutcome, Limited>,
  { node, agent, hadWholeBudget }: Attempt,
): Answer {
  switch (outcome.kind) {
    case 'replied':
    case 'failed':
      return outcome;
    case 'aborted':
      return { kind: 'dropped' };
    case 'misconfigured':
      return stopWith(endings.error('agent-unavailable', outcome.message));
    case 'unauthorized':
      return answered.has(agent.name)
        ? stopWith(endings.credentialsExpired(agent.name, outcome.message))
        : stopWith(endings.error('credentials', outcome.message));
    case 'out-of-budget':
      if (outcome.tokens || spent.tokens >= (rails.maxTokens ?? Infinity)) {
        return stopWith(endings.maxTokens(rails, spent.tokens));
      }
      return hadWholeBudget || oneAtATime
        ? stopWith(endings.maxCost(rails, dollarsOf(spent), node))
        : CROWDED;
  }
}
