import { setTimeout as sleep } from 'node:timers/promises';
import { meteringOf } from '../../agents/index.js';
import { inFlight, isGrant, requestGrant } from '../../engine/budget.js';
import { dollarsOf, type Grant } from '../../engine/call.js';
import { endings, type Ending } from '../../engine/endings.js';
import { agentOf } from '../../engine/schedule.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import type { Run } from '../run.js';
import type { Answer, Dropped } from './answer.js';
import { callOnce, type Question } from './call-once.js';

/** The agents' CLIs have retried a rate limit themselves by the time it is reported. */
const BACKOFF_MS = [1000, 3000];
const LONGEST_WAIT_MS = 60_000;

/** Asks a node's agent. Under a rate limit it backs off, then tries the fallbacks, then pauses. */
export async function ask(run: Run, question: Question): Promise<Answer> {
  const { loop } = run.state;
  let agent = agentOf(loop, question.node.agent);
  let retries = 0;
  for (;;) {
    if (run.signal.aborted) return { kind: 'dropped' };
    const grant = grantFor(run, question.node.id, agent);
    if (!isGrant(grant)) {
      return inFlight(run.state, question.node.id, 'heldUsd') > 0
        ? CROWDED
        : { kind: 'dropped', stop: grant };
    }

    const hasAllThatIsLeft =
      grant.allowanceUsd >= loop.rails.maxCostUsd - dollarsOf(run.state.spent) - 1e-9;
    const outcome = await callOnce(run, question, agent, grant);
    switch (outcome.kind) {
      case 'replied':
      case 'failed':
        return outcome;
      case 'aborted':
        return { kind: 'dropped' };
      case 'misconfigured':
        return { kind: 'dropped', stop: endings.error('agent-unavailable', outcome.message) };
      case 'unauthorized':
        return { kind: 'dropped', stop: refusedCredentials(run, agent, outcome.message) };
      case 'out-of-budget':
        if (outcome.tokens) {
          return { kind: 'dropped', stop: endings.maxTokens(loop.rails, run.state.spent.tokens) };
        }
        return hasAllThatIsLeft || run.state.takeTurns
          ? { kind: 'dropped', stop: exhausted(run, question.node.id) }
          : CROWDED;
      case 'limited': {
        const backoffMs = BACKOFF_MS[retries++];
        const waitMs = Math.max(backoffMs ?? Infinity, outcome.retryAfterMs ?? 0);
        if (!outcome.quota && waitMs <= LONGEST_WAIT_MS) {
          await sleep(waitMs, undefined, { signal: run.signal }).catch(() => undefined);
        } else if (agent.fallback === undefined) {
          return {
            kind: 'dropped',
            stop: endings.limited(agent.name, outcome.message, outcome.quota),
          };
        } else {
          [agent, retries] = [agentOf(loop, agent.fallback), 0];
        }
      }
    }
  }
}

/** Other calls hold the rest of the budget. The node starts again once it can have it all. */
const CROWDED: Dropped = { kind: 'dropped', crowded: 'budget' };

/** A node's first call was granted when it started. Each later one faces the rails again. */
function grantFor({ state }: Run, node: string, agent: AgentSpec): Grant | Ending {
  return (
    state.running.get(node)?.grant ??
    requestGrant(state, { node, agent, metering: meteringOf(agent), sharers: 1 })
  );
}

function refusedCredentials({ state }: Run, agent: AgentSpec, message: string): Ending {
  return state.answered.has(agent.name)
    ? endings.credentialsExpired(agent.name, message)
    : endings.error('credentials', message);
}

function exhausted({ state: { loop, spent } }: Run, node: string): Ending {
  const outOfTokens = spent.tokens >= (loop.rails.maxTokens ?? Infinity);
  return outOfTokens
    ? endings.maxTokens(loop.rails, spent.tokens)
    : endings.maxCost(loop.rails, dollarsOf(spent), node);
}
