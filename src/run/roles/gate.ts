import { accessOf } from '../../engine/rules/access.js';
import type { JobEnd } from '../../engine/events.js';
import { failed, passed } from '../../engine/verdict.js';
import type { GateNode } from '../../loopfile/node.js';
import { askPerson } from '../gates/ask-person.js';
import type { Run } from '../run.js';
import { gateRequest } from './gate-request.js';

export async function runGate(run: Run, node: GateNode): Promise<JobEnd> {
  const job = { kind: 'node', node: node.id } as const;
  const { tree } = run.state;
  const request = await gateRequest(run, node, tree);
  const answer = await askPerson(run, job, request);
  if (!answer) return { type: run.signal.aborted ? 'job-dropped' : 'job-parked', job };

  const edited = answer.approved ? await editedMeanwhile(run) : undefined;
  if (edited) return { type: 'job-dropped', job, tree: edited };

  const feedback = answer.approved ? undefined : answer.feedback?.trim();
  const judgement = answer.approved
    ? passed(`Approved by ${answer.by}.`)
    : failed(`Rejected by ${answer.by}${feedback ? `: ${feedback}` : '.'}`);
  return {
    type: 'node-finished',
    node: node.id,
    result: { ...judgement, tree, answer: { by: answer.by, request: request.id, feedback } },
  };
}

/** The tree that the files have become, if a person edited them while they were being asked. */
async function editedMeanwhile({ state, workspace, events }: Run): Promise<string | undefined> {
  const inUse = [...state.running.values()].some(({ job }) => accessOf(state, job) !== 'none');
  if (inUse || state.files !== 'current') return undefined;
  const recorded = events.length;
  const tree = await workspace.snapshot();
  return events.length === recorded && tree !== state.tree ? tree : undefined;
}
