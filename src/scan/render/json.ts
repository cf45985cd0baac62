import type { ScanResult } from '../result.js';
import { headline } from './text.js';

interface Capped<T> {
  total: number;
  shown: number;
  omitted: number;
  items: T[];
}

function capped<T>(all: readonly T[], limit: number): Capped<T> {
  const items = all.slice(0, limit);
  return { total: all.length, shown: items.length, omitted: all.length - items.length, items };
}

/** At the top, `total`, `shown` and `omitted` count the findings. */
export function scanJson(result: ScanResult, limit: number): Record<string, unknown> {
  const { items: findings, ...counts } = capped(result.findings, limit);
  return {
    status: result.status,
    summary: headline(result),
    files: capped(result.files, limit),
    checks: result.checks.map((check) => ({
      ...check,
      covered: check.covered.length,
      notCovered: capped(check.notCovered, limit),
      incomplete: capped(check.incomplete, limit),
    })),
    findings,
    ...counts,
    accepted: result.accepted,
  };
}
