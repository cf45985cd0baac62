import { graphOf, withUpstream, type Place } from '../../loopfile/graph.js';
import { DEFAULT_STALL_AFTER } from '../../loopfile/loop.js';
import { unique } from '../../values/lists.js';
import { endings, type Ending } from '../endings.js';
import type { EventOf, Retry } from '../events.js';
import { failuresOf, type Failure } from './failures.js';
import { hasRoundsLeft } from './plan-review.js';
import type { Feedback } from '../result.js';
import { identicalFailures } from './stall.js';
import { isReview, placeIn, type RunState } from '../state.js';

type Next = EventOf<'plan-returned' | 'iteration-started'> | Ending;

/** What follows an iteration in which these nodes failed. */
export function afterFailure(state: RunState, failed: Place[]): Next {
  for (const { node, concerns } of failed) {
    const answer = state.results.get(node.id)?.answer;
    if (answer && (!answer.feedback || concerns.length === 0)) {
      return endings.rejected(node.id, answer.by);
    }
  }
  const onPlan = failed.filter(({ node, checksPlan }) => checksPlan || node.role === 'planner');
  if (onPlan.length > 0 && state.iteration > 0) return nextRound(state, onPlan);
  return nextIteration(
    state,
    failed.flatMap((place) => failuresOf(state, place)),
  );
}

function nextRound(state: RunState, failed: Place[]): Next {
  const failures = failed.flatMap((place) => failuresOf(state, place));
  const feedback = feedbackByNode(state, failures).filter(
    ({ node }) => placeIn(state, node).node.role === 'planner',
  );
  const byPerson = failed.some(({ node }) => node.role === 'gate');
  if (byPerson || feedback.every(({ node }) => hasRoundsLeft(state, node))) {
    return { type: 'plan-returned', byPerson, feedback };
  }
  return endings.planRejected(failures.map((failure) => failure.feedback));
}

export function nextIteration(state: RunState, failures: Failure[]): Next {
  const { rails } = state.loop;
  const said = failures.map(({ feedback }) => feedback);
  const next = {
    type: 'iteration-started',
    iteration: state.iteration + 1,
    failures: said,
    replan: false,
  } as const;
  if (state.iteration === 0) return { ...next, feedback: feedbackByNode(state, failures) };
  if (isReview(state.loop) || failures.some(({ concerns }) => concerns.length === 0)) {
    return endings.checksFailed(said);
  }
  if (state.iteration >= rails.maxIterations) return endings.maxIterations(rails, said);

  const streak = identicalFailures(state, said);
  if (streak < (rails.stallAfter ?? DEFAULT_STALL_AFTER)) {
    return { ...next, feedback: feedbackByNode(state, failures) };
  }
  const replanLimit =
    rails.stallAfter === undefined ? (state.raisedRails.replanLimit ?? 0) : rails.replanLimit;
  if (state.replans >= replanLimit) return endings.stalled(streak, said);
  return {
    ...next,
    replan: true,
    feedback: feedbackByNode(
      state,
      failures.map((failure) => withPlanners(state, failure)),
    ),
  };
}

/** A re-plan also concerns the planners upstream of the nodes that failed. */
function withPlanners(state: RunState, { feedback, concerns }: Failure): Failure {
  const earlier = [...withUpstream(graphOf(state.loop.nodes), concerns)];
  const planners = earlier.filter((id) => placeIn(state, id).node.role === 'planner');
  return { feedback, concerns: unique([...planners, ...concerns]) };
}

function feedbackByNode(state: RunState, failures: Failure[]): Retry['feedback'] {
  const byNode = new Map<string, Feedback[]>();
  for (const { feedback, concerns } of failures) {
    for (const id of concerns) byNode.set(id, [...(byNode.get(id) ?? []), feedback]);
  }
  return [...byNode].map(([node, items]) => {
    // A turn that never reached the checks has not answered what they said before it.
    const reachedChecks = !state.vetoes.has(node) && state.results.get(node)?.status === 'pass';
    const open = reachedChecks ? [] : (state.feedback.get(node) ?? []);
    return {
      node,
      items: [...items, ...open.filter((old) => !items.some(({ from }) => from === old.from))],
    };
  });
}
