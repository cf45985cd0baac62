import { guardWarnings, sourcesOf, verdictsBefore } from '../../engine/context.js';
import type { GateRequest } from '../../engine/gate.js';
import { describeVerdict } from '../../engine/result.js';
import { placeIn, type RunState } from '../../engine/state.js';
import { plantedInstructions } from '../../guards/warnings/instructions.js';
import type { GateNode } from '../../loopfile/node.js';
import { fingerprint } from '../../text/digest.js';
import { changeUpTo, handoversTo } from '../calls/brief.js';
import type { Run } from '../run.js';

type Shown = GateRequest['shown'][number];

const shownText = (title: string, text: string): Shown => ({ title, text, kind: 'text' });

/** What a gate shows a person about `tree`, and the id that their answer has to name. */
export async function gateRequest(run: Run, node: GateNode, tree: string): Promise<GateRequest> {
  const { state } = run;
  const { final, checksPlan } = placeIn(state, node.id);
  const outputs = handoversTo(run, node).map(({ node: from, role, text }) =>
    shownText(`${from} (${role})`, text),
  );
  const checks = verdictsBefore(state, node).map((verdict) =>
    shownText(`${verdict.node}: ${verdict.status}`, describeVerdict(verdict)),
  );
  const change = checksPlan ? '' : await changeUpTo(run, tree);
  const warnings = [...guardWarnings(state), ...plantedInstructions(change)];
  const shown: Shown[] = [
    ...outputs,
    ...checks,
    shownText('Warnings', warnings.join('\n')),
    { title: 'The change', text: change, kind: 'diff' },
  ];

  const coveredTree = final && !checksPlan ? tree : undefined;
  return {
    id: requestId(state, node, coveredTree),
    node: node.id,
    question: node.prompt ?? (checksPlan ? 'Go ahead with this plan?' : 'Approve this work?'),
    shown: shown.filter(({ text }) => text.trim()),
    tree: coveredTree,
  };
}

/** A tester's words vary from run to run, so the id names only what is being approved. */
function requestId(state: RunState, node: GateNode, coveredTree: string | undefined): string {
  const { start, results, rejections, replans } = state;
  const subjects = sourcesOf(state, node).map(({ id }) => [
    results.get(id)?.output,
    results.get(id)?.tree,
  ]);
  return fingerprint(start.runId, node.id, rejections.get(node.id), replans, subjects, coveredTree);
}
