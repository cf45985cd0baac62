import type { Status } from '../report/report.js';
import { MAX_CASES } from '../report/tally.js';
import { countOf, type Runner } from './runner.js';

const OUTCOMES: Record<string, Status | undefined> = {
  PASSED: 'passed',
  XPASS: 'passed',
  FAILED: 'failed',
  SUBFAILED: 'failed',
  ERROR: 'failed',
  SKIPPED: 'skipped',
  XFAIL: 'skipped',
};
/** `FAILED tests/a.py::Class::test[1] - message`, in the short summary. */
const SHORT = /^([A-Z]+)(?:[[(].*?[\])])? ([^\s:[]+\.\w+)(?:::([^\s[]+)(\[.*?\])?)?(?: - (.*))?$/;
/** `tests/a.py::test[1] PASSED`, with `-v`. */
const VERBOSE = /^([^\s:[]+\.\w+)::([^\s[]+)(\[.*\])? ([A-Z]+)\b/;
/** `____ Class.test ____`, above the details of a failure. */
const HEADING = /^_+ (?:ERROR (?:collecting|at \w+ of) )?(.*[^_ ].*) _+$/;
const SUMMARY = /^(=+ )?(no tests ran|\d+ [a-z]+( [a-z]+)?(, \d+ [a-z]+( [a-z]+)?)*) in [\d.]+s/;

export const pytest: Runner = {
  name: 'pytest',
  firstLine: /^(?:=+ [a-zA-Z\d]|(?:\d+ [a-z]+,? )+in [\d.]+s|no tests ran in)/,
  reader(tally) {
    /** A test is named twice with `-v`, and when it passes but its teardown or a subtest fails. */
    const seen = new Map<string, Status>();
    let failedButCountedAsPassed = 0;
    const add = (outcome = '', file = '', path?: string, parameters = ''): string | undefined => {
      const status = OUTCOMES[outcome];
      const id = `${file}::${path ?? ''}${parameters}`;
      if (status === 'passed' && seen.get(id) === 'failed') failedButCountedAsPassed++;
      if (!status || seen.has(id)) return undefined;
      if (seen.size < MAX_CASES) seen.set(id, status);
      const parts = path?.split('::') ?? [file];
      const name = `${parts.pop() ?? ''}${parameters}`;
      return tally.add(name, status, { file, suite: parts.join('.'), whole: !path })?.name;
    };

    return (line) => {
      const short = SHORT.exec(line);
      const verbose = VERBOSE.exec(line);
      const [, heading] = HEADING.exec(line) ?? [];
      if (short) {
        const [, outcome, file, path, parameters, message] = short;
        const name = add(outcome, file, path, parameters);
        tally.explain(message === undefined ? undefined : name);
        tally.note(message ?? '');
        tally.explain(undefined);
      } else if (verbose) {
        const [, file, path, parameters, outcome] = verbose;
        add(outcome, file, path, parameters);
      } else if (heading) {
        tally.explain(
          heading.endsWith('.py') ? heading : heading.replace(/^(\w+\.)+|(?<=^[\w.]+) [[(].*/g, ''),
        );
      } else if (SUMMARY.test(line)) {
        seen.clear();
        const uncollected = !/passed|failed/.test(line);
        const counts = line.replace(/\d+ subtests \w+/g, '');
        tally.conclude({
          passed: countOf(counts, 'passed', 'xpassed') - failedButCountedAsPassed,
          failed: countOf(counts, 'failed', ...(uncollected ? [] : ['error', 'errors'])),
          skipped: countOf(counts, 'skipped', 'xfailed'),
        });
        failedButCountedAsPassed = 0;
      } else if (/^=+ short test summary info/.test(line)) {
        // With `-qq` there is no later summary.
        tally.conclude();
      } else {
        tally.note(line, /^[E>] /.test(line));
      }
    };
  },
};
