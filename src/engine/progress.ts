import { graphOf, type Place } from '../loopfile/graph.js';
import { planReviewOf } from './plan-review.js';
import { meetsPolicy } from './policy.js';
import type { NodeResult } from './result.js';
import { placeIn, type RunState } from './state.js';

/** Whether what follows a node may start: now, perhaps later, or not in this iteration. */
type Standing = 'clear' | 'pending' | 'held';

/** Where the current iteration stands. */
export interface Progress {
  /** Still to run, with every dependency clear. */
  ready: Place[];
  /** Empty while the iteration can still pass. */
  failed: Place[];
  /** Every node is clear. */
  complete: boolean;
}

/** A node's result, unless it is a final check's and the tree has moved on. */
export function standingResult(state: RunState, { node, final }: Place): NodeResult | undefined {
  const result = state.results.get(node.id);
  return final && result?.tree !== state.tree ? undefined : result;
}

export function hasFailed(state: RunState, place: Place): boolean {
  const result = standingResult(state, place);
  return state.vetoes.has(place.node.id) || (result !== undefined && result.status !== 'pass');
}

export function hasRoundsLeft(state: RunState, planner: string): boolean {
  const { node } = placeIn(state, planner);
  return node.role === 'planner' && (state.rounds.get(planner) ?? 0) < node.rounds;
}

export function assess(state: RunState): Progress {
  const places = [...graphOf(state.loop.nodes).values()];
  const { waitsFor, plannerOf } = planReviewOf(state.loop.nodes);
  const standings = new Map<string, Standing>();
  const ready: Place[] = [];

  /** The gates at which a person decides on a plan that this critic still rejects. */
  const appealsOf = (critic: string): Place[] => {
    const planner = plannerOf.get(critic);
    if (
      planner === undefined ||
      hasRoundsLeft(state, planner) ||
      !hasFailed(state, placeIn(state, critic))
    )
      return [];
    return places.filter(
      ({ node }) => node.role === 'gate' && waitsFor.get(node.id)?.includes(critic),
    );
  };

  const seenFrom = ({ node }: Place, id: string): Standing => {
    const before = placeIn(state, id);
    if ('probe' in node && node.probe === id && hasFailed(state, before)) return 'held';
    const appeals = appealsOf(id);
    if (appeals.length === 0) return standingOf(before);
    const leadsToAppeal = plannerOf.has(node.id) || node.role === 'gate';
    return leadsToAppeal || appeals.some((gate) => standingResult(state, gate)?.status === 'pass')
      ? 'clear'
      : 'pending';
  };

  const compute = (place: Place): Standing => {
    const { node } = place;
    const before = (waitsFor.get(node.id) ?? []).map((id) => seenFrom(place, id));
    const upstream = before.includes('pending')
      ? 'pending'
      : before.includes('held')
        ? 'held'
        : 'clear';
    if (sitsOutPrecheck(state, place)) {
      if (upstream === 'pending') return upstream;
      return node.role === 'executor' ? 'clear' : node.role === 'gate' ? 'held' : upstream;
    }
    if (hasFailed(state, place) && mustPass(place)) return 'held';
    if (upstream !== 'clear') return upstream;
    const result = standingResult(state, place);
    if (result) return result.mergeFrom === undefined ? 'clear' : 'pending';
    if (!state.running.has(node.id) && !state.parked.has(node.id)) ready.push(place);
    return 'pending';
  };

  const standingOf = (place: Place): Standing => {
    const standing = standings.get(place.node.id) ?? compute(place);
    standings.set(place.node.id, standing);
    return standing;
  };

  const underAppeal = ({ node }: Place): boolean => appealsOf(node.id).length > 0;
  const unclear = places.filter((place) => standingOf(place) !== 'clear' && !underAppeal(place));
  const failures = places.filter(
    (place) => hasFailed(state, place) && !underAppeal(place) && (place.final || mustPass(place)),
  );
  // A verdict on a tree that an executor is about to change would be thrown away.
  const workRemains = unclear.some(({ node }) => node.role === 'executor');
  const canPass = !failures.some(mustPass) && policyCanPass(state);
  return {
    ready: ready
      .filter(({ final }) => !(final && workRemains))
      .sort((a, b) => Number(b.writes) - Number(a.writes)),
    failed: canPass ? [] : failures,
    complete: canPass && unclear.length === 0,
  };
}

/** Final checks may be outvoted, gates excepted, and a closing synthesizer changes no verdict. */
function mustPass({ node, final, writes }: Place): boolean {
  return node.role === 'synthesizer' ? writes : !final || node.role === 'gate';
}

const sitsOutPrecheck = (state: RunState, { node, final }: Place): boolean =>
  state.iteration === 0 && !final && node.role !== 'tester';

export function policyCanPass(state: RunState): boolean {
  const votes = [...graphOf(state.loop.nodes).values()]
    .filter(({ final }) => final)
    .map((place) => ({ weight: place.node.weight, passes: !hasFailed(state, place) }));
  return meetsPolicy(state.loop.policy, votes);
}
