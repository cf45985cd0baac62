// Reads what follows VERDICT:, SCORE: and FINDING:. Whatever is in doubt is read against the work.
import type { Severity } from '../../loopfile/node.js';
import type { Finding } from '../verdict.js';

/** `pass`, alone or followed by a remark: `pass (the tests cover it)`. */
const PASS = /^pass(?:ed)?($|\s*[-–—.!,;:(✅].*)/su;
/** A remark that takes a pass back: `pass, if the tests do`. */
const HEDGE = /fail|\?|\b(if|unless|not|or)\b/;

/** `0.8`, `80%`, `8/10` or `4 out of 5`, alone or followed by a remark. */
const SCORE =
  /^(\d*\.?\d{1,20})(?: ?(%)| ?(?:\/|out of) ?(\d{1,9}(?:\.\d+)?))?(?:\.?$|[.,;]? +[-–—(a-z])/i;
/** A bare number on a scale that is only described: `1 of 10`. */
const OTHER_SCALE = /^\S+ +\(?(of|on|out|in|percent)\b/i;
const MAX_SCORE_LENGTH = 200;

/** `[high] the rest` */
const LABELLED = /^[*_]{0,3}\[(\w+)\][*_]{0,3}\s*(.*)$/s;
/** `src/a.ts:12 the rest`, perhaps in backticks, perhaps with a column or a last line. */
const LOCATED = /^`?([^\s`:]+):(\d{1,9})(?:[-:]\d+)?`?[\s:–—-]+(\S.*)$/s;

const withoutEmphasis = (value: string): string => value.replace(/[*_`]/g, '').trim();

export function readVerdict(value: string): 'pass' | 'fail' | 'unclear' {
  const text = withoutEmphasis(value).toLowerCase();
  if (/^fail(ed)?\b/.test(text)) return 'fail';
  const remark = PASS.exec(text)?.[1];
  return remark === undefined || HEDGE.test(remark) ? 'unclear' : 'pass';
}

export function readScore(value: string): number | 'unclear' {
  const text = withoutEmphasis(value).slice(0, MAX_SCORE_LENGTH);
  const [, amount, percent, outOf] = SCORE.exec(text) ?? [];
  if (!percent && !outOf && OTHER_SCALE.test(text)) return 'unclear';
  const score = Number(amount) / (percent ? 100 : Number(outOf ?? 1));
  return score >= 0 && score <= 1 ? score : 'unclear';
}

export function readFinding(value: string): Finding {
  const [, label = '', rest = value] = LABELLED.exec(value) ?? [];
  const severity = severityOf(label);
  const [, path, line, message] = LOCATED.exec(rest) ?? [];
  if (!path || !message) return { severity, message: rest };
  return { severity, path: path.replace(/^\.\//, ''), line: Number(line), message };
}

/** A finding of unknown weight must not slip under `block_on`. */
function severityOf(label: string): Severity {
  if (/^(low|minor|nit|info)$/i.test(label)) return 'low';
  return /^(medium|moderate)$/i.test(label) ? 'medium' : 'high';
}
