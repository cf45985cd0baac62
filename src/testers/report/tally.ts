import {
  countCases,
  type Location,
  type Status,
  type TestCase,
  type TestReport,
  type Totals,
} from './report.js';
import { isForeignFrame, locationIn } from './trace.js';

/** Past this many, tests are only counted. Failures have some room of their own. */
export const MAX_CASES = 20_000;
const MAX_EXPLAINED = 500;
const MAX_MESSAGE_LINES = 14;
const MAX_TRACE = 12;
const MAX_TEXT = 300;

interface Explanation {
  lines: string[];
  trace: Location[];
}

/** A slice would keep the whole chunk of output that it came from in memory. */
const detached = (text: string): string => Buffer.from(text.slice(0, MAX_TEXT)).toString();

/** Collects what one runner reports, in bounded memory. */
export class Tally {
  terse = false;
  private readonly cases: TestCase[] = [];
  private readonly explanations = new Map<string, Explanation>();
  private readonly counted: Totals = countCases([]);
  private stated?: Totals;
  private current?: Explanation;
  private concluded = false;

  add(name: string, status: Status, about: Partial<TestCase> = {}): TestCase | undefined {
    const { file, suite, whole, group } = about;
    if (!whole && !group) this.counted[status]++;
    if (this.cases.length >= MAX_CASES + (status === 'failed' ? MAX_EXPLAINED : 0)) {
      return undefined;
    }
    const test: TestCase = { name: detached(name), status };
    if (file) test.file = detached(file);
    if (suite) test.suite = detached(suite);
    if (whole) test.whole = true;
    if (group) test.group = true;
    this.cases.push(test);
    return test;
  }

  /** The lines noted from now on say why the test called `name` failed. */
  explain(name: string | undefined): void {
    this.current = name === undefined ? undefined : this.explanations.get(name);
    if (name === undefined || this.current || this.explanations.size >= MAX_EXPLAINED) return;
    this.current = { lines: [], trace: [] };
    this.explanations.set(detached(name), this.current);
  }

  forget(name: string): void {
    this.explanations.delete(name);
    this.current = undefined;
  }

  /** @param shown Whether the line belongs in the message, besides being searched for a place. */
  note(line: string, shown = true): void {
    if (!this.current) return;
    const { lines, trace } = this.current;
    const location = trace.length < MAX_TRACE && locationIn(line);
    if (location) trace.push({ ...location, path: detached(location.path) });
    if (!shown || lines.length >= MAX_MESSAGE_LINES) return;
    if (line.trim() !== '' && !isForeignFrame(line)) lines.push(detached(line.trim()));
  }

  /** The runner reached its summary. Without `totals`, the cases are counted. */
  conclude(totals?: Partial<Totals>): void {
    this.concluded = true;
    this.current = undefined;
    if (!totals) return;
    const stated = (this.stated ??= countCases([]));
    for (const status of ['passed', 'failed', 'skipped'] as const) {
      stated[status] += totals[status] ?? 0;
    }
  }

  /** Nothing, unless the runner reached a summary. */
  report(runner: string): TestReport | undefined {
    if (!this.concluded) return undefined;
    const cases = this.cases.map((test) => {
      const why = test.status === 'failed' && this.explanations.get(test.name);
      return why ? { ...test, message: why.lines.join('\n'), trace: why.trace } : test;
    });
    return {
      runner,
      cases,
      totals: this.stated ?? this.counted,
      ...(this.terse && { terse: true }),
    };
  }
}
