import type { Status } from '../report/report.js';
import { isScriptPath, type Runner } from './runner.js';

const RESULT = /^( *)([✔✖﹣⚠]) (.*) \([\d.]+ms\)( # .*)?$/;

/** The `spec` reporter of node:test, its default from Node 23 on. */
export const nodeSpec: Runner = {
  name: 'node:test',
  wakesOn: /^ *(?:[✔✖﹣▶⚠] |ℹ tests \d)/,
  reader(tally) {
    const groups: string[] = [];
    let recap = false;

    return (line) => {
      const result = RESULT.exec(line);
      if (result) {
        const [, indent = '', mark, name = '', directive] = result;
        const status: Status = directive ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
        // After the summary, failures are listed again. Anything else starts another run.
        recap &&= mark === '✖' || mark === '⚠';
        const group = groups.at(-1) === indent + name;
        if (group) groups.pop();
        if (!recap) {
          tally.add(name, status, isScriptPath(name) ? { whole: true, file: name } : { group });
        }
        tally.explain(status === 'failed' ? name : undefined);
      } else if (/^ *▶ /.test(line)) {
        const group = line.replace('▶ ', '').replace(/ \([\d.]+ms\)$/, '');
        if (groups.at(-1) === group) groups.pop();
        else if (groups.length < 100) groups.push(group);
      } else if (/^ℹ tests \d+$/.test(line)) {
        tally.conclude();
      } else if (line === '✖ failing tests:') {
        recap = true;
      } else {
        tally.note(line.startsWith('test at ') ? '' : line);
      }
    };
  },
};
