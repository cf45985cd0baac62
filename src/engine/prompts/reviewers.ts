import type { ReviewerNode } from '../../loopfile/node.js';
import { describeFinding } from '../verdict.js';
import type { Brief } from './brief.js';
import { bullets, compose, data, handovers, section, verdicts, type Section } from './sections.js';

const OPENINGS = {
  critic:
    'You are the critic. Look for real flaws in the work below: what is wrong, missing or only made to look right. Check claims against the files, and change none.',
  judge:
    'You are the judge. Score the work below against the rubric, or else the goal. Check claims against the files, and change none.',
};

export function reviewerPrompt(node: ReviewerNode, brief: Brief): string {
  const blind = node.role === 'critic' && node.blind;
  const shown = brief.handovers.filter(({ role }) => !(blind && role === 'executor'));
  const prompt = compose(OPENINGS[node.role], [
    section('Goal', brief.loop.goal),
    section('Your task', node.prompt),
    node.role === 'judge' && section('Rubric', node.rubric),
    ...handovers(shown),
    section(
      'The change',
      data('title', brief.title),
      data('diff', brief.diff) ||
        'No file has changed. Judge the text above, or else the files as they are.',
    ),
    verdicts(brief),
    section('Look closely at', data('warnings', bullets(brief.warnings))),
    earlierFindings(brief),
  ]);
  // Added last, and not quoted: its VERDICT line makes an echo of the prompt unreadable.
  return `${prompt}\n${answerFormat(node)}\n`;
}

export function askAgain(prompt: string, unreadable: string): string {
  return `${prompt}\nYour last reply could not be read: ${unreadable}. Answer again, in exactly the form above.\n`;
}

function earlierFindings({ earlierFindings: findings }: Brief): Section {
  const open = findings.filter(({ dismissed }) => !dismissed).map(describeFinding);
  const closed = findings.flatMap((finding) =>
    finding.dismissed ? `${describeFinding(finding)} (${finding.dismissed.reason})` : [],
  );
  return section(
    'Raised before',
    open.length > 0 &&
      'Repeat each of these word for word if it is still true, and drop it if it is not:',
    data('findings', bullets(open)),
    closed.length > 0 && 'A maintainer dismissed these. Do not raise them again:',
    data('dismissed', bullets(closed)),
  );
}

function answerFormat(node: ReviewerNode): string {
  return [
    '# How to answer',
    '',
    'End with these lines, each once, outside any quote or code block. Give one FINDING line for each flaw, or none.',
    '',
    'VERDICT: <pass or fail>',
    ...(node.threshold === undefined ? [] : ['SCORE: <from 0 to 1>']),
    'EVIDENCE: <what you checked and what you saw>',
    'GAPS: <what a pass leaves unproven, separated by semicolons, or none>',
    'FINDING: [<high, medium or low>] <path from the repository root>:<line> <what is wrong>',
  ].join('\n');
}
