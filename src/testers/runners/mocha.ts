import { countOf, type Runner } from './runner.js';

const RESULT = /^ {2,}([✔✓-]) (.*?)(?: \(\d+ms\))?$/;

export const mocha: Runner = {
  name: 'mocha',
  firstLine: /^ {2,}(?:[✔✓-] |\d+\) |\d+ passing \()/,
  reader(tally) {
    let failuresLeft = 0;
    /** A failure's heading runs over several lines, one for each group, and ends in a colon. */
    let inHeading = false;

    return (line) => {
      const [, mark, name = ''] = RESULT.exec(line) ?? [];
      if (failuresLeft > 0 && /^ {2}\d+\) /.test(line)) {
        failuresLeft--;
        inHeading = true;
      }
      if (inHeading) {
        if (!line.endsWith(':')) return;
        const title = line
          .replace(/^ {2}\d+\) /, '')
          .trim()
          .slice(0, -1);
        tally.add(title, 'failed', {
          whole: /^"(before|after) \w+" hook|^Uncaught error/.test(title),
        });
        tally.explain(title);
        inHeading = false;
      } else if (/^ {2}\d+ (passing \(\w+\)|pending|failing)$/.test(line)) {
        failuresLeft = countOf(line, 'failing');
        const skipped = countOf(line, 'pending');
        tally.conclude({ passed: countOf(line, 'passing'), failed: failuresLeft, skipped });
      } else if (mark) {
        tally.add(name, mark === '-' ? 'skipped' : 'passed');
      } else {
        tally.note(line);
      }
    };
  },
};
