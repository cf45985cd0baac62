import type { Place } from '../../loopfile/graph.js';
import { isCheck, isReviewer } from '../../loopfile/node.js';
import { feedbackOf, type Feedback } from '../result.js';
import { placesIn, type RunState } from '../state.js';

/** Something that did not pass, and the nodes that have to run again because of it. */
export interface Failure {
  feedback: Feedback;
  concerns: string[];
}

export function failuresOf(state: RunState, place: Place): Failure[] {
  const { node } = place;
  const result = state.results.get(node.id);
  const vetoes = (state.vetoes.get(node.id) ?? []).map((verdict) =>
    feedbackOf(verdict.node, verdict),
  );
  const own = result && result.status !== 'pass' ? [feedbackOf(node.id, result)] : [];
  // A reviewer that crashed has found nothing for an executor to fix.
  const isOwnFault =
    !isCheck(node) || (isReviewer(node) && result?.status === 'error' && !place.checksPlan);
  return [...vetoes, ...own].map((feedback) => ({
    feedback,
    concerns: isOwnFault ? [node.id] : place.concerns,
  }));
}

/** The objections of the guards that run last. They are put to the executors that ran last. */
export function sealFailures(state: RunState): Failure[] {
  const places = placesIn(state);
  const concerned = places.filter(({ final }) => final).flatMap(({ concerns }) => concerns);
  const executors = places
    .filter(({ node }) => node.role === 'executor')
    .map(({ node }) => node.id);
  const checked = executors.filter((id) => concerned.includes(id));
  return (state.sealVerdicts ?? [])
    .filter(({ status }) => status !== 'pass')
    .map((verdict) => ({
      feedback: feedbackOf(verdict.node, verdict),
      concerns: checked.length > 0 ? checked : executors,
    }));
}
