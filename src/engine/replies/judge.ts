import type { ReviewerNode, Severity } from '../../loopfile/node.js';
import { truncate } from '../../text/truncate.js';
import { describeFinding, type EarlierFinding, type Finding, type Judgement } from '../verdict.js';
import { parseReview, type Review } from './review.js';

const RANK: Record<Severity, number> = { low: 0, medium: 1, high: 2 };
const MAX_EVIDENCE_BYTES = 4000;
const MAX_ITEMS = 100;
const MAX_ITEM_BYTES = 1000;

/** What a reviewer's reply amounts to, or why it cannot be read. */
export function judgeReply(
  node: ReviewerNode,
  reply: string,
  earlier: readonly EarlierFinding[] = [],
): Judgement | { unreadable: string } {
  const review = parseReview(reply);
  const unreadable = whyUnreadable(node, review);
  if (unreadable) return { unreadable };

  const isDismissed = (finding: Finding): boolean =>
    earlier.some(
      ({ dismissed, path, message }) =>
        dismissed && path === finding.path && message === finding.message,
    );
  const dismissed = review.findings.filter(isDismissed);
  const findings = review.findings
    .filter((finding) => !isDismissed(finding))
    .sort((a, b) => RANK[b.severity] - RANK[a.severity]);

  const blockOn = node.role === 'critic' ? node.blockOn : undefined;
  const objects = blockOn
    ? findings.some(({ severity }) => RANK[severity] >= RANK[blockOn])
    : review.verdict === 'fail' && (findings.length > 0 || dismissed.length === 0);
  const score = typeof review.score === 'number' ? review.score : undefined;
  const shortfall =
    score !== undefined && score < (node.threshold ?? 0)
      ? `The score of ${score} is below the threshold of ${node.threshold ?? 0}.`
      : '';
  const passes = !objects && !shortfall;

  const overruled =
    passes && review.verdict === 'fail'
      ? ['The reviewer said fail, but raised nothing that blocks.']
      : [];
  const tolerated = passes ? findings.map(describeFinding) : [];
  const gaps = [
    ...overruled,
    ...review.gaps,
    ...tolerated,
    ...dismissed.map((finding) => `Dismissed: ${describeFinding(finding)}`),
  ];
  return {
    status: passes ? 'pass' : 'fail',
    evidence: truncate(
      [shortfall, review.evidence].filter(Boolean).join('\n') || 'No evidence was given.',
      MAX_EVIDENCE_BYTES,
    ),
    gaps: gaps.slice(0, MAX_ITEMS).map((gap) => truncate(gap, MAX_ITEM_BYTES)),
    findings: findings
      .slice(0, MAX_ITEMS)
      .map((finding) => ({ ...finding, message: truncate(finding.message, MAX_ITEM_BYTES) })),
    score,
  };
}

function whyUnreadable(
  node: ReviewerNode,
  { verdict, score, findings }: Review,
): string | undefined {
  const { role, threshold } = node;
  if (verdict === 'unclear') {
    return 'its VERDICT lines disagree, or say something other than pass or fail';
  }
  if (verdict === undefined && role === 'critic') {
    return 'it has no VERDICT line outside quotes and code blocks';
  }
  // Where findings decide, a fail may yet become a pass, so it must be read as closely as one.
  const isFinal = verdict === 'fail' && (findings.length === 0 || node.role === 'judge');
  if (isFinal && node.role === 'critic' && node.blockOn) {
    return 'it says fail, but gives no FINDING line';
  }
  if (threshold === undefined || isFinal) return undefined;
  if (score === undefined) return 'it has no SCORE line outside quotes and code blocks';
  return score === 'unclear' ? 'its SCORE is not one value such as 0.8, 8/10 or 80%' : undefined;
}
