import { accessOf } from '../../engine/access.js';
import { guardWarnings, sourcesOf, verdictsBefore } from '../../engine/context.js';
import type { JobEnd } from '../../engine/events.js';
import type { GateRequest } from '../../engine/gate.js';
import { feedbackOf } from '../../engine/result.js';
import { placeIn } from '../../engine/state.js';
import { failed, passed } from '../../engine/verdict.js';
import { plantedInstructions } from '../../guards/warnings/instructions.js';
import type { GateNode } from '../../loopfile/node.js';
import { fingerprint } from '../../text/digest.js';
import { askPerson } from '../ask-person.js';
import { changeUpTo, handoversTo } from '../calls/brief.js';
import type { Run } from '../run.js';

export async function runGate(run: Run, node: GateNode): Promise<JobEnd> {
  const job = { kind: 'node', node: node.id } as const;
  const { tree } = run.state;
  const request = await requestFor(run, node, tree);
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

async function requestFor(run: Run, node: GateNode, tree: string): Promise<GateRequest> {
  const { state } = run;
  const { final, checksPlan } = placeIn(state, node.id);
  const outputs = handoversTo(run, node).map(({ node: from, role, text }) => ({
    title: `${from} (${role})`,
    text,
  }));
  const checks = verdictsBefore(state, node).map((verdict) => ({
    title: `${verdict.node}: ${verdict.status}`,
    text: [
      feedbackOf(verdict.node, verdict).text,
      ...verdict.gaps.map((gap) => `Gap: ${gap}`),
    ].join('\n'),
  }));
  const change = checksPlan ? '' : await changeUpTo(run, tree);
  const warnings = [...guardWarnings(state), ...plantedInstructions(change)];
  const texts = [...outputs, ...checks, { title: 'Warnings', text: warnings.join('\n') }];
  const diff = {
    title: 'The change',
    text: change,
    kind: 'diff',
  } as const;

  // A tester's words vary from run to run, so the id names only what is being approved.
  const subjects = sourcesOf(state, node).map(({ id }) => [
    state.results.get(id)?.output,
    state.results.get(id)?.tree,
  ]);
  const covered = final && !checksPlan ? tree : undefined;
  return {
    id: fingerprint(
      state.start.runId,
      node.id,
      state.rejections.get(node.id),
      state.replans,
      subjects,
      covered,
    ),
    node: node.id,
    question: node.prompt ?? (checksPlan ? 'Go ahead with this plan?' : 'Approve this work?'),
    shown: [...texts.map((item) => ({ ...item, kind: 'text' as const })), diff].filter(({ text }) =>
      text.trim(),
    ),
    tree: covered,
  };
}
