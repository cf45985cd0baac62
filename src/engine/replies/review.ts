import type { Severity } from '../../loopfile/node.js';
import type { Finding } from '../verdict.js';
import { answerLines, isNothing, type AnswerLine, type ReplyKey } from './lines.js';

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
    evidence: section(lines, 'EVIDENCE') || section(lines, undefined),
    gaps: section(lines, 'GAPS')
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
function section(lines: AnswerLine[], wanted: ReplyKey | undefined): string {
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

const withoutEmphasis = (value: string): string => value.replace(/[*_`]/g, '').trim();

function readVerdict(value: string): 'pass' | 'fail' | 'unclear' {
  const text = withoutEmphasis(value).toLowerCase();
  if (/^fail(ed)?\b/.test(text)) return 'fail';
  const remark = /^pass(?:ed)?($|\s*[-–—.!,;:(✅].*)/su.exec(text)?.[1];
  return remark === undefined || /fail|\?|\b(if|unless|not|or)\b/.test(remark) ? 'unclear' : 'pass';
}

function readScore(value: string): number | 'unclear' {
  const form =
    /^(\d*\.?\d{1,20})(?: ?(%)| ?(?:\/|out of) ?(\d{1,9}(?:\.\d+)?))?(?:\.?$|[.,;]? +[-–—(a-z])/i;
  const [, amount, percent, outOf] = form.exec(withoutEmphasis(value).slice(0, 200)) ?? [];
  const score = Number(amount) / (percent ? 100 : Number(outOf ?? 1));
  const hasOtherScale =
    !percent && !outOf && /^\S+ +\(?(of|on|out|in|percent)\b/i.test(withoutEmphasis(value));
  return score >= 0 && score <= 1 && !hasOtherScale ? score : 'unclear';
}

function readFinding(value: string): Finding {
  const [, label = '', rest = value] = /^[*_]{0,3}\[(\w+)\][*_]{0,3}\s*(.*)$/s.exec(value) ?? [];
  // A finding of unknown weight must not slip under `block_on`.
  const severity: Severity = /^(low|minor|nit|info)$/i.test(label)
    ? 'low'
    : /^(medium|moderate)$/i.test(label)
      ? 'medium'
      : 'high';
  const [, path, line, message] =
    /^`?([^\s`:]+):(\d{1,9})(?:[-:]\d+)?`?[\s:–—-]+(\S.*)$/s.exec(rest) ?? [];
  if (path && message) {
    return { severity, path: path.replace(/^\.\//, ''), line: Number(line), message };
  }
  return { severity, message: rest };
}
