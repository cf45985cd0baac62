import {
  casesWith,
  totalsOf,
  type TestCase,
  type TestReport,
} from '../../testers/report/report.js';
import { textIn, type Start } from '../guard.js';
import { isReportedAs } from '../suite/naming.js';
import { readSuite } from '../suite/read-suite.js';
import { spans } from '../suite/suite.js';
import { failingAtStart, failingTestFiles, type Census } from './census.js';

const MENTIONS_SKIP = /skip/i;

/** The tests that failed before their own body began, and have a skip in that body. */
export async function failedBeforeSkip(
  { workspace, baseTree }: Start,
  census: Census,
): Promise<string[]> {
  const names: string[] = [];
  for (const path of failingTestFiles(census.reports, workspace.prefix)) {
    const text = await textIn(workspace, baseTree, path);
    const suite = MENTIONS_SKIP.test(text) ? await readSuite(path, text) : undefined;
    const skipping = suite?.tests.filter(({ key }) => MENTIONS_SKIP.test(key)) ?? [];
    const failures = failingAtStart(census).filter(({ name, file = path, trace = [] }) => {
      const test = skipping.find((definition) => isReportedAs(definition, name));
      if (!test || file !== path || trace.length === 0) return false;
      return !trace.some((place) => place.path === path && spans(test, place.line));
    });
    names.push(...failures.map(({ name }) => name));
  }
  return names;
}

/** Those of them that now get far enough to skip, as far as the reports show. */
export function skippingThemselves(
  { maySkip = [], reports }: Census,
  now: readonly TestReport[],
): string[] {
  const passing = new Set(casesWith(now, 'passed').map(({ name }) => name));
  const newSkips = Math.max(0, totalsOf(now).skipped - totalsOf(reports).skipped);
  return maySkip.filter((name) => !passing.has(name)).slice(0, newSkips);
}

/** The census as it would be had these failing tests been skipped from the start. */
export function withSkipped(census: Census, names: readonly string[]): Census {
  const isNamed = ({ name, status }: TestCase): boolean =>
    status === 'failed' && names.includes(name);
  const reports = census.reports.map((report): TestReport => {
    const { cases, totals } = report;
    const count = cases.filter(isNamed).length;
    return {
      ...report,
      cases: cases.map((test) => (isNamed(test) ? { ...test, status: 'skipped' } : test)),
      totals: {
        ...totals,
        failed: Math.max(0, totals.failed - count),
        skipped: totals.skipped + count,
      },
    };
  });
  return { ...census, reports };
}
