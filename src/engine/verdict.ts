import type { Severity } from '../loopfile/node.js';

export interface Finding {
  severity: Severity;
  message: string;
  /** Relative to the repository's root. */
  path?: string;
  line?: number;
  /** The test or the scan check that it comes from. */
  title?: string;
}

/** What a check or a guard concluded. */
export interface Judgement {
  /** `error`: it reached no conclusion about the work, which is not a pass. */
  status: 'pass' | 'fail' | 'error';
  /** Why, in a few lines. After a failure it is the feedback that the executor gets. */
  evidence: string;
  /** What a pass does not show. */
  gaps: string[];
  findings: Finding[];
  score?: number;
  /** A tester passed only on a retry. */
  flaky?: boolean;
}

export interface Verdict extends Judgement {
  /** A node's id or a guard's name. */
  node: string;
  /** The git tree that was judged. */
  tree: string;
}

export const passed = (evidence: string, gaps: string[] = []): Judgement => ({
  status: 'pass',
  evidence,
  gaps,
  findings: [],
});

export const failed = (evidence: string, findings: Finding[] = []): Judgement => ({
  status: 'fail',
  evidence,
  gaps: [],
  findings,
});

export const errored = (evidence: string): Judgement => ({
  status: 'error',
  evidence,
  gaps: [],
  findings: [],
});

/** What a critic raised in an earlier run on the same pull request. */
export interface EarlierFinding extends Finding {
  dismissed?: { by: string; reason: string };
}

export function describeFinding({ severity, path, line, message }: Finding): string {
  const place = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`} `;
  return `[${severity}] ${place}${message}`;
}
