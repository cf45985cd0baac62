import type { ReviewerNode, Severity } from '../../loopfile/node.js';
import { truncate } from '../../text/truncate.js';
import { describeFinding, type EarlierFinding, type Finding, type Judgement } from '../verdict.js';
import { parseReview, type Review } from './review.js';

export type Reading = Judgement | { status: 'unreadable'; why: string };

const RANK: Record<Severity, number> = { low: 0, medium: 1, high: 2 };
const MAX_EVIDENCE_BYTES = 4000;
const MAX_ITEMS = 100;
const MAX_ITEM_BYTES = 1000;

/** What a reviewer's reply amounts to, once the findings that a maintainer dismissed are set aside. */
export function judgeReply(
  node: ReviewerNode,
  reply: string,
  earlier: readonly EarlierFinding[] = [],
): Reading {
  const review = parseReview(reply);
  const dismissed = review.findings.filter((finding) => isDismissed(finding, earlier));
  const findings = review.findings
    .filter((finding) => !isDismissed(finding, earlier))
    .sort((a, b) => RANK[b.severity] - RANK[a.severity]);

  const objects = raisesObjection(node, review, findings);
  // Only an objection makes the score needless: a `fail` that raises none may yet become a pass.
  const why = verdictProblem(node, review) ?? (objects ? undefined : scoreProblem(node, review));
  if (why !== undefined) return { status: 'unreadable', why };

  const score = typeof review.score === 'number' ? review.score : undefined;
  const shortfall = shortfallOf(score, node.threshold);
  const passes = !objects && shortfall === undefined;
  return bounded({
    status: passes ? 'pass' : 'fail',
    evidence: [shortfall, review.evidence].filter(Boolean).join('\n') || 'No evidence was given.',
    gaps: [
      ...(passes ? gapsOfPass(review, findings) : review.gaps),
      ...dismissed.map((finding) => `Dismissed: ${describeFinding(finding)}`),
    ],
    findings,
    score,
  });
}

function isDismissed(finding: Finding, earlier: readonly EarlierFinding[]): boolean {
  return earlier.some(
    ({ dismissed, path, message }) =>
      dismissed && path === finding.path && message === finding.message,
  );
}

const blockOnOf = (node: ReviewerNode): Severity | undefined =>
  node.role === 'critic' ? node.blockOn : undefined;

function raisesObjection(node: ReviewerNode, review: Review, open: Finding[]): boolean {
  const blockOn = blockOnOf(node);
  if (blockOn) return open.some(({ severity }) => RANK[severity] >= RANK[blockOn]);
  const allDismissed = review.findings.length > 0 && open.length === 0;
  return review.verdict === 'fail' && !allDismissed;
}

function verdictProblem(node: ReviewerNode, { verdict, findings }: Review): string | undefined {
  if (verdict === 'unclear') {
    return 'its VERDICT lines disagree, or say something other than pass or fail';
  }
  if (verdict === undefined && node.role === 'critic') {
    return 'it has no VERDICT line outside quotes and code blocks';
  }
  if (verdict === 'fail' && findings.length === 0 && blockOnOf(node)) {
    return 'it says fail, but gives no FINDING line';
  }
  return undefined;
}

function scoreProblem({ threshold }: ReviewerNode, { score }: Review): string | undefined {
  if (threshold === undefined) return undefined;
  if (score === undefined) return 'it has no SCORE line outside quotes and code blocks';
  return score === 'unclear' ? 'its SCORE is not one value such as 0.8, 8/10 or 80%' : undefined;
}

function shortfallOf(score: number | undefined, threshold = 0): string | undefined {
  if (score === undefined || score >= threshold) return undefined;
  return `The score of ${score} is below the threshold of ${threshold}.`;
}

function gapsOfPass({ verdict, gaps }: Review, tolerated: Finding[]): string[] {
  const overruled =
    verdict === 'fail' ? ['The reviewer said fail, but raised nothing that blocks.'] : [];
  return [...overruled, ...gaps, ...tolerated.map(describeFinding)];
}

function bounded({ evidence, gaps, findings, ...rest }: Judgement): Judgement {
  return {
    ...rest,
    evidence: truncate(evidence, MAX_EVIDENCE_BYTES),
    gaps: gaps.slice(0, MAX_ITEMS).map((gap) => truncate(gap, MAX_ITEM_BYTES)),
    findings: findings
      .slice(0, MAX_ITEMS)
      .map((finding) => ({ ...finding, message: truncate(finding.message, MAX_ITEM_BYTES) })),
  };
}
