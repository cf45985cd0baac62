import type { Finding } from '../verdict.js';
import { answerLines, isNothing, type AnswerLine, type ReplyKey } from './lines.js';
import { readFinding, readScore, readVerdict } from './values.js';

/** What a critic or a judge said. A value is `unclear` if it cannot be read, or is given twice differently. */
export interface Review {
  verdict?: 'pass' | 'fail' | 'unclear';
  score?: number | 'unclear';
  evidence: string;
  gaps: string[];
  findings: Finding[];
}

export function parseReview(reply: string): Review {
  const lines = answerLines(reply);
  const values = (wanted: ReplyKey): string[] =>
    lines.filter(({ key }) => key === wanted).map(({ value }) => value);
  return {
    verdict: agreed(values('VERDICT').map(readVerdict)),
    score: agreed(values('SCORE').map(readScore)),
    evidence: textUnder(lines, 'EVIDENCE') || textUnder(lines, undefined),
    gaps: textUnder(lines, 'GAPS')
      .split(/[;\n]/)
      .map((gap) => gap.replace(/^\s*[-*] /, '').trim())
      .filter((gap) => !isNothing(gap)),
    findings: values('FINDING')
      .filter((value) => !isNothing(value))
      .map(readFinding),
  };
}

function agreed<T>(values: (T | 'unclear')[]): T | 'unclear' | undefined {
  return new Set(values).size > 1 ? 'unclear' : values[0];
}

/** The text of a key and of the plain lines under it. Without a key, the text before the first. */
function textUnder(lines: AnswerLine[], wanted: ReplyKey | undefined): string {
  let current: ReplyKey | undefined;
  const kept = lines.filter(({ key, value }) => {
    // A verdict or a score takes one line, and a list of gaps ends at a blank one.
    const isOver =
      key === 'VERDICT' || key === 'SCORE' || (current === 'GAPS' && !key && !value.trim());
    current = isOver ? undefined : (key ?? current);
    return current === wanted && !isOver;
  });
  return kept
    .map(({ value }) => value)
    .join('\n')
    .trim();
}
