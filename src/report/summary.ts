import type { Verdict } from '../engine/verdict.js';
import type { RunView } from './view.js';

type FromView =
  | 'runId'
  | 'name'
  | 'status'
  | 'cause'
  | 'reason'
  | 'rehearsal'
  | 'iterations'
  | 'replans'
  | 'costUsd'
  | 'estimatedCostUsd'
  | 'tokens'
  | 'spend'
  | 'baseTree'
  | 'tree'
  | 'filesChanged'
  | 'gaps'
  | 'output'
  | 'journal';

/** What `--json` prints for a run. These fields are public. */
export interface RunSummary extends Pick<RunView, FromView> {
  verdicts: Omit<Verdict, 'gaps'>[];
  gates: { node: string; question: string }[];
}

export function summaryOf(view: RunView): RunSummary {
  return {
    runId: view.runId,
    name: view.name,
    status: view.status,
    cause: view.cause,
    reason: view.reason,
    rehearsal: view.rehearsal,
    iterations: view.iterations,
    replans: view.replans,
    costUsd: view.costUsd,
    estimatedCostUsd: view.estimatedCostUsd,
    tokens: view.tokens,
    spend: view.spend,
    baseTree: view.baseTree,
    tree: view.tree,
    filesChanged: view.filesChanged,
    verdicts: view.verdicts.map(({ node, status, evidence, tree, score, findings }) => ({
      node,
      status,
      evidence,
      tree,
      score,
      findings,
    })),
    gaps: view.gaps,
    gates: view.gates.map(({ node, question }) => ({ node, question })),
    output: view.output,
    journal: view.journal,
  };
}
