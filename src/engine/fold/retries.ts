import { graphOf, withDownstream } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import type { EventOf, Retry } from '../events.js';
import { isReview, placeIn, type RunState } from '../state.js';

export function planReturned(state: RunState, event: EventOf<'plan-returned'>): void {
  for (const { node } of event.feedback) {
    // A person's feedback asks for a new plan, which the critics get their rounds on again.
    state.rounds.set(node, event.byPerson ? 0 : (state.rounds.get(node) ?? 0) + 1);
  }
  retry(state, event);
}

export function iterationStarted(state: RunState, event: EventOf<'iteration-started'>): void {
  if (state.iteration === 0) state.results.clear();
  else state.attempts.push({ iteration: state.iteration, failures: event.failures });
  state.iteration = event.iteration;
  if (event.replan) {
    state.replans++;
    state.replannedAt = event.iteration;
    state.rounds.clear();
  }
  retry(state, event);
}

function retry(state: RunState, { feedback }: Retry): void {
  const graph = graphOf(state.loop.nodes);
  const concerned = withDownstream(
    graph,
    feedback.map(({ node }) => node),
  );
  // A final check speaks of all the work, even of work that it does not follow.
  const reworks = [...concerned].some((id) => placeIn(state, id).node.role === 'executor');
  const finals = [...graph.values()]
    .filter(({ final }) => final && reworks)
    .map(({ node }) => node.id);

  for (const id of withDownstream(graph, [...concerned, ...finals])) {
    if (state.results.delete(id)) state.feedback.delete(id);
    for (const byNode of [state.vetoes, state.replies, state.asking, state.parked]) {
      byNode.delete(id);
    }
    const loop = state.beforeJoin.get(id);
    if (loop) setLoop(state, loop);
    state.beforeJoin.delete(id);
  }
  for (const { node, items } of feedback) state.feedback.set(node, items);
  state.sealVerdicts = undefined;
  state.session.wave = undefined;
}

export function graphJoined(state: RunState, { planner }: EventOf<'graph-joined'>): void {
  const joined = state.results.get(planner)?.proposal?.loop;
  if (!joined) return;
  state.beforeJoin.set(planner, state.loop);
  setLoop(state, joined);
  // The graph may bring testers and guards that the baseline knows nothing of.
  if (state.tree === state.start.baseTree && !isReview(joined)) state.baseline = undefined;
}

export function setLoop(state: RunState, loop: Loop): void {
  state.loop = { ...loop, rails: { ...loop.rails, ...state.raisedRails } };
}
