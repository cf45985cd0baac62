import { statusOf } from '../report/report.js';
import { isScriptPath, type Runner } from './runner.js';

const POINT = /^( *)(not )?ok(?: \d+)?(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^| )# (skip|todo|time=)/i;
const NOISE = /^ *(---|\.\.\.|(duration_ms|type|failureType|code|name|signal|stack|location):.*)$/;
const MAX_COMMENTS = 20;

/** The Test Anything Protocol, which node:test prints to a pipe before Node 23. */
export const tap: Runner = {
  name: 'TAP',
  firstLine: /^(?:TAP version \d|1\.\.\d+$|(?:not )?ok \d)/,
  reader(tally) {
    let previousDepth = 0;
    let planned: number | undefined;
    let points = 0;
    /** node:test prints why a file crashed as comments, before the file's own result. */
    let comments: string[] = [];

    const addPoint = ([, indent = '', not, text = '']: RegExpExecArray): void => {
      const directive = DIRECTIVE.exec(text);
      const name = text.slice(0, directive?.index).replace(/\\([#\\])/g, '$1');
      const status = statusOf(not !== undefined, directive !== null && directive[1] !== 'time=');
      // Subtests are indented, and come before the result of their group.
      const group = indent.length < previousDepth;
      const whole = isScriptPath(name);
      tally.add(name, status, whole ? { whole, group, file: name } : { group });
      tally.explain(status === 'failed' ? name : undefined);
      if (whole) comments.forEach((comment) => tally.note(comment));
      comments = [];
      previousDepth = indent.length;
      if (indent === '' && ++points === planned) tally.conclude();
    };

    return (line) => {
      const point = POINT.exec(line);
      if (point) {
        addPoint(point);
      } else if (/^1\.\.\d+( #.*)?$/.test(line)) {
        planned = parseInt(line.slice(3));
        if (points > 0 || planned === 0) tally.conclude();
      } else if (/^ *# Subtest/.test(line)) {
        tally.explain(undefined);
      } else if (line.startsWith('# ')) {
        if (comments.length < MAX_COMMENTS) comments.push(line.slice(2));
      } else {
        tally.note(line, !NOISE.test(line));
      }
    };
  },
};
