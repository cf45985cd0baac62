import { familyOf } from '../../syntax/outline/outline.js';
import { plural } from '../../text/format.js';
import { neighbours } from '../tree/neighbours.js';
import { visitReadable } from '../tree/unreadable.js';
import { isSource, type Check, type Problem } from './check.js';

const MIN_LINES = 6;
const MAX_NEIGHBOURS = 200;
/** Comments, imports, and lines of only punctuation or one word. */
const SAYS_NOTHING = /^(\/\/|\/?\*|#|(import|from|use|package)\b|\W*\w*\W*$)/;

/** `MIN_LINES` lines of code in a row. */
interface Run {
  path: string;
  line: number;
  endLine: number;
  code: string;
}

function runsIn(path: string, text: string): Run[] {
  const lines = text
    .split('\n')
    .map((code, row) => ({ code: code.trim(), line: row + 1 }))
    .filter(({ code }) => code.length < 500 && !SAYS_NOTHING.test(code))
    .map(({ code, line }) => ({ code: code.replace(/\s+/g, ''), line }));
  return lines.slice(MIN_LINES - 1).map(({ line: endLine }, at) => {
    const run = lines.slice(at, at + MIN_LINES);
    return {
      path,
      line: run[0]?.line ?? endLine,
      endLine,
      code: run.map(({ code }) => code).join('\n'),
    };
  });
}

export const duplicates: Check = {
  finds: `${MIN_LINES} or more lines of code that stand elsewhere too`,
  advisory: true,
  productionOnly: true,
  supports: isSource,
  async run({ files, tree, each, note, settings }) {
    const families = new Set(files.flatMap((path) => familyOf(path) ?? []));
    const others = [...families]
      .flatMap((family) => neighbours(tree, files, family, MAX_NEIGHBOURS))
      .filter((path) => !settings.excludes(path));
    if (others.length > 0) {
      note(`Compared with the nearest ${plural(others.length, 'other file')}.`);
    }
    const read = async (path: string): Promise<Run[]> => runsIn(path, await tree.text(path));
    const [theirs, ours] = await Promise.all([visitReadable(others, read), each(files, read)]);
    return findCopies(ours, new Map(theirs.map((run) => [run.code, run])));
  },
};

function findCopies(runs: Run[], originals: Map<string, Run>): Problem[] {
  const copies: (Problem & { endLine: number })[] = [];
  for (const run of runs) {
    const [original, last] = [originals.get(run.code), copies.at(-1)];
    if (!original) originals.set(run.code, run);
    else if (last?.path === run.path && run.line <= last.endLine) last.endLine = run.endLine;
    else if (original.path !== run.path || original.endLine < run.line) {
      const message = `This code repeats ${original.path}:${original.line}. Share one copy.`;
      copies.push({
        path: run.path,
        line: run.line,
        endLine: run.endLine,
        subject: original.path,
        message,
      });
    }
  }
  return copies;
}
