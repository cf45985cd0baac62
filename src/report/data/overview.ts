import { feedbackOf } from '../../engine/result.js';
import type { Verdict } from '../../engine/verdict.js';
import type { Rails } from '../../loopfile/loop.js';
import { plainText } from '../../text/plain.js';
import { suggestedRails, type NextStep, type RaisedRails } from '../next-steps.js';
import { productOf } from '../product.js';
import { summaryOf, type RunSummary } from '../summary.js';
import type { RunView } from '../view.js';
import { fixedTests, type FixedTest } from './fixed-tests.js';
import { layOut, type GraphLayout } from './graph-layout.js';
import { diffBetween, type ReportSources } from './sources.js';
import { stepsOf, type Step } from './steps.js';

/** A verdict, with its findings told in its evidence. */
export type ShownVerdict = Pick<Verdict, 'node' | 'status' | 'evidence' | 'tree' | 'score'>;

/** One thing that an auditor wants to know, and whether it is so. */
export interface AuditLine {
  holds: boolean;
  text: string;
}

/**
 * What a run's page shows before any iteration is opened. A report is passed around, so this
 * leaves out the machine's paths and the loop's `env`.
 */
export interface Overview
  extends
    Omit<RunSummary, 'journal' | 'output' | 'verdicts' | 'gates'>,
    Pick<RunView, 'startedAt' | 'updatedAt' | 'workedMs' | 'gates' | 'notices' | 'nodes'> {
  goal: string;
  rails: Rails;
  suggestedRails: RaisedRails;
  next: NextStep[];
  verdicts: ShownVerdict[];
  product?: string;
  /** The diff from `baseTree` to `tree`, if git has both. */
  change?: string;
  graph?: GraphLayout;
  steps: Step[];
  fixedTests: FixedTest[];
  audit: AuditLine[];
}

/** What only the caller knows. A run on a CI runner, for one, cannot be resumed by a command. */
export type Additions = Partial<Pick<Overview, 'audit' | 'next'>>;

export function shownVerdict(verdict: Verdict): ShownVerdict {
  const { node, status, tree, score } = verdict;
  return { node, status, tree, score, evidence: plainText(feedbackOf(node, verdict).text) };
}

export async function overviewOf(
  sources: ReportSources,
  { audit = [], next = [] }: Additions = {},
): Promise<Overview> {
  const { view, blobs, trees } = sources;
  const { startedAt, updatedAt, workedMs, gates, notices, nodes, baseTree, tree } = view;
  const summary = { ...summaryOf(view), journal: undefined, output: undefined };
  const product = productOf(view);
  return {
    ...summary,
    startedAt,
    updatedAt,
    workedMs,
    gates,
    notices,
    nodes,
    goal: view.loop.goal,
    rails: view.loop.rails,
    suggestedRails: suggestedRails(view),
    next,
    verdicts: view.verdicts.map(shownVerdict),
    product: product && plainText(product),
    change: await diffBetween(trees, baseTree, tree),
    graph: layOut(nodes),
    steps: stepsOf(view.turns),
    fixedTests: fixedTests(view.turns, (ref) => blobs.get(ref)),
    audit,
  };
}
