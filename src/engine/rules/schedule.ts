import type { AgentSpec } from '../../loopfile/agent.js';
import { graphOf, withDownstream, type Place } from '../../loopfile/graph.js';
import { agentOf } from '../../loopfile/loop.js';
import { callsAgent } from '../../loopfile/node.js';
import { MINUTE_MS } from '../../values/time.js';
import { accessOf, canOverlap, workspaceHasRoomFor } from './access.js';
import { isGrant, requestGrant } from './budget.js';
import type { Metering } from '../call.js';
import { endings, type Ending } from '../endings.js';
import type { EventOf, Job } from '../events.js';
import { failuresOf } from './failures.js';
import type { Progress } from './progress.js';
import { isReview, type RunState } from '../state.js';

/** What `decide` needs to know beyond the ledger. */
export interface Circumstances {
  workedMs: number;
  meteringOf: (agent: AgentSpec) => Metering;
  maxWaves?: number;
  /** Set once the run has been told to stop. */
  stop?: Ending;
}

/** The ready nodes that are still worth running, given what has failed. */
export function worthRunning(state: RunState, { ready, failed }: Progress): Place[] {
  if (failed.length === 0) return ready;
  if (isReview(state.loop)) return ready.filter(({ node }) => node.role !== 'gate');
  const concerned = failed
    .flatMap((place) => failuresOf(state, place))
    .flatMap(({ concerns }) => concerns);
  const redone = withDownstream(graphOf(state.loop.nodes), concerned);
  return ready.filter(
    ({ node }) => node.role === 'tester' || (node.role === 'executor' && !redone.has(node.id)),
  );
}

/** Starts one of `candidates`, or names the rail that stops them, or else nothing: they must wait. */
export function admit(
  state: RunState,
  candidates: Place[],
  now: Circumstances,
): EventOf<'job-started'> | Ending | undefined {
  const { rails, concurrency } = state.loop;
  if (candidates.length === 0) return undefined;
  if (now.workedMs >= (rails.maxWallMinutes ?? Infinity) * MINUTE_MS) return endings.maxWall(rails);

  const inWave =
    now.maxWaves === undefined ? candidates : withinWave(state, candidates, now.maxWaves);
  if (inWave.length === 0) return endings.maxWaves(state.session.waves);
  const slots = (state.oneAtATime ? 1 : concurrency) - state.running.size;
  const startable =
    slots > 0
      ? inWave.filter(({ node }) => workspaceHasRoomFor(state, { kind: 'node', node: node.id }))
      : [];

  let refusal: Ending | undefined;
  for (const { node } of startable) {
    const job: Job = { kind: 'node', node: node.id };
    if (!callsAgent(node)) return { type: 'job-started', job };
    const agent = agentOf(state.loop, node.agent);
    const startingCalls = Math.min(slots, 1 + paidCompanions(state, node.id, startable));
    const grant = requestGrant(state, {
      node: node.id,
      agent,
      metering: now.meteringOf(agent),
      startingCalls,
    });
    if (isGrant(grant)) return { type: 'job-started', job, grant };
    refusal ??= grant;
  }
  return refusal;
}

/** When waves are counted they become barriers, so that a step ends between two of them. */
function withinWave(state: RunState, candidates: Place[], maxWaves: number): Place[] {
  const current = candidates.filter(({ wave }) => wave === state.session.wave);
  if (current.length > 0 || state.running.size > 0 || state.session.waves >= maxWaves) {
    return current;
  }
  const next = Math.min(...candidates.map(({ wave }) => wave));
  return candidates.filter(({ wave }) => wave === next);
}

/** How many other agent nodes could start beside this one. */
function paidCompanions(state: RunState, id: string, startable: Place[]): number {
  const own = accessOf(state, { kind: 'node', node: id });
  return startable.filter(({ node }) => {
    const other = accessOf(state, { kind: 'node', node: node.id });
    return node.id !== id && callsAgent(node) && canOverlap(own, other);
  }).length;
}
