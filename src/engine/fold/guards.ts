import type { EventOf } from '../events.js';
import type { RunState } from '../state.js';
import { endJob } from './jobs.js';

export function baselineTaken(
  state: RunState,
  { baseline, littered }: EventOf<'baseline-taken'>,
): void {
  endJob(state, { kind: 'baseline' }, littered);
  state.baseline = { data: baseline };
}

export function inspected(
  state: RunState,
  { tree, verdicts, approval, baseline }: EventOf<'inspected'>,
): void {
  endJob(state, { kind: 'inspect' });
  const writer = state.uninspected?.writer;
  const objections = verdicts.filter(({ status }) => status !== 'pass');
  state.guardVerdicts = verdicts;
  if (approval) state.guardTree = approval.guardTree;
  if (baseline) state.baseline = { data: baseline };
  if (tree !== state.tree) state.files = 'behind';
  state.tree = tree;
  state.uninspected = undefined;

  if (writer === undefined) return;
  state.strikes.set(writer, objections.length > 0 ? (state.strikes.get(writer) ?? 0) + 1 : 0);
  if (objections.length > 0) state.vetoes.set(writer, objections);
}

export function sealed(state: RunState, { verdicts, littered }: EventOf<'sealed'>): void {
  endJob(state, { kind: 'seal' }, littered);
  state.sealVerdicts = verdicts;
}
