import { countOf, lastPart, type Runner } from './runner.js';

const FILE = /^ ?(?:PASS|FAIL) +(?:.* )?(\S+\.\w+)(?: \(.*\))?$/;
const RESULT = /^ +(✓|○ skipped|✎ todo) (.*?)(?: \([\d.]+ m?s\))?$/;
const NOT_A_TEST = /^(Console$|Validation |Deprecation |process\.exit called|Cannot log after)/;

/** Jest names passing tests only with `--verbose` or for a single file. */
export const jest: Runner = {
  name: 'jest',
  firstLine: /^(?: ?(?:PASS|FAIL) +\S|Test Suites: )/,
  reader(tally) {
    let file: string | undefined;
    /** After many files, the failures are listed a second time. */
    let inRecap = false;
    const failures = new Set<string>();

    const addFailure = (heading: string): void => {
      tally.explain(undefined);
      if (inRecap || NOT_A_TEST.test(heading) || failures.has(heading)) return;
      failures.add(heading);
      const whole = heading === 'Test suite failed to run';
      const title = whole ? (file ?? heading) : lastPart(heading, ' › ');
      tally.add(title, 'failed', { file, whole });
      tally.explain(title);
    };

    return (line) => {
      const [, nextFile] = FILE.exec(line) ?? [];
      const [, mark, name = ''] = RESULT.exec(line) ?? [];
      const [, heading] = /^ {2}● (.*)$/.exec(line) ?? [];
      if (nextFile) {
        file = nextFile;
        failures.clear();
        tally.explain(undefined);
      } else if (mark) {
        tally.add(name, mark === '✓' ? 'passed' : 'skipped', { file });
      } else if (heading) {
        addFailure(heading);
      } else if (line === 'Summary of all failing tests') {
        inRecap = true;
      } else if (/^Tests: +(\d+ \w+, )*\d+ total$/.test(line)) {
        inRecap = false;
        tally.conclude({
          passed: countOf(line, 'passed'),
          failed: countOf(line, 'failed'),
          skipped: countOf(line, 'skipped', 'todo'),
        });
      } else {
        tally.note(line, !/^( +\d* \||Test Suites: )/.test(line));
      }
    };
  },
};
