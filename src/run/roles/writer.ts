import type { JobEnd } from '../../engine/events.js';
import type { NodeResult } from '../../engine/result.js';
import { errored, passed } from '../../engine/verdict.js';
import { oneLine } from '../../text/truncate.js';
import type { Dropped } from '../calls/ask.js';
import type { Recalled } from '../calls/recall.js';
import type { Run } from '../run.js';

/** The result of a node that produces something, as opposed to one that checks it. */
export function workResult(run: Run, answer: Recalled): Omit<NodeResult, 'tree'> | Dropped {
  if (answer.kind === 'dropped') return answer;
  if (answer.kind === 'failed') return errored(`The agent did not finish: ${answer.message}`);
  return {
    ...passed(oneLine(answer.text)),
    output: run.store(answer.text),
    input: answer.input,
    reused: answer.reused,
  };
}

/** Ends a node that left `tree` behind: in the workspace, or with `mergeFrom` in its own checkout. */
export function endWriter(
  node: string,
  outcome: Omit<NodeResult, 'tree'> | Dropped,
  tree: string,
  mergeFrom?: string,
): JobEnd {
  if (!('kind' in outcome))
    return { type: 'node-finished', node, result: { ...outcome, tree, mergeFrom } };
  const { stop, crowded } = outcome;
  return {
    type: 'job-dropped',
    job: { kind: 'node', node },
    stop,
    crowded,
    tree: mergeFrom ? undefined : tree,
  };
}
