import type { JobEnd } from '../../engine/events.js';
import type { NodeResult } from '../../engine/result.js';
import { callsAgent, isCheck, type LoopNode } from '../../loopfile/node.js';
import type { Dropped } from '../calls/ask.js';
import type { Run } from '../run.js';

/**
 * Ends a node that may not change the work. If the files changed while another node's agent was
 * among them, this node may have judged that agent's edit, so its verdict is taken again.
 */
export async function endReader(
  run: Run,
  node: LoopNode,
  outcome: Omit<NodeResult, 'tree'> | Dropped,
): Promise<JobEnd> {
  const job = { kind: 'node', node: node.id } as const;
  const littered = await run.isLittered();
  if ('kind' in outcome)
    return { type: 'job-dropped', job, stop: outcome.stop, crowded: outcome.crowded, littered };
  if (littered && isCheck(node) && run.state.running.get(node.id)?.besideAgent)
    return { type: 'job-dropped', job, crowded: true, littered };

  const meddled =
    littered && callsAgent(node) && !outcome.reused
      ? ['Files changed while it worked, and were put back.']
      : [];
  const result = { ...outcome, gaps: [...outcome.gaps, ...meddled], tree: run.state.tree };
  return { type: 'node-finished', node: node.id, result, littered };
}
