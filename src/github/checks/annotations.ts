import type { Finding } from '../../engine/verdict.js';
import type { Severity } from '../../loopfile/node.js';
import { plainText } from '../../text/plain.js';
import { oneLine, truncate } from '../../text/truncate.js';

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

export type NodeFinding = Finding & { node: string };

/** What one request can carry. */
const MAX_ANNOTATIONS = 50;
const MAX_TITLE_LENGTH = 255;
const MAX_MESSAGE_BYTES = 4000;
const SEVERITIES: Severity[] = ['high', 'medium', 'low'];
const LEVELS = { high: 'failure', medium: 'warning', low: 'notice' } as const;

/** One annotation for each distinct finding that names a file, the most severe first. */
export function annotationsOf(findings: readonly NodeFinding[]): {
  shown: Annotation[];
  omitted: number;
} {
  const distinct = new Map<string, Annotation>();
  const sorted = SEVERITIES.flatMap((level) => findings.filter((it) => it.severity === level));
  for (const { node, severity, path, line = 1, title, message } of sorted) {
    const key = JSON.stringify([path, line, title, message]);
    if (!path || distinct.has(key)) continue;
    distinct.set(key, {
      path,
      start_line: Math.max(1, line),
      end_line: Math.max(1, line),
      annotation_level: LEVELS[severity],
      title: oneLine(plainText(title ? `${node}: ${title}` : node), MAX_TITLE_LENGTH),
      message: truncate(plainText(message), MAX_MESSAGE_BYTES) || 'Failed',
    });
  }
  const shown = [...distinct.values()].slice(0, MAX_ANNOTATIONS);
  return { shown, omitted: distinct.size - shown.length };
}
