import { LineCounter } from 'yaml';
import { errorMessage } from '../../errors/system.js';
import { compose } from './compose.js';
import { checkKeys } from './keys.js';
import { Expansion, type TextFlaw } from './limits.js';
import type { Position, Problem } from './problem.js';
import { Source } from './source.js';
import { cleanText, pastingProblem, unreadableProblem } from './text.js';

/** There is no `source` when the text could not be read as data at all. */
export interface Parsed {
  source?: Source;
  problems: Problem[];
  warnings: Problem[];
}

export function parseYaml(file: string, saved: string): Parsed {
  const refused = unreadableProblem(file, saved) ?? pastingProblem(file, saved);
  if (refused) return { problems: [refused], warnings: [] };

  const text = cleanText(saved);
  const lineCounter = new LineCounter();
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const locate = ({ offset, ...words }: TextFlaw): Problem => ({ ...positionAt(offset), ...words });
  const failure = (flaws: TextFlaw[]): Parsed => ({
    problems: firstOfEachLine(flaws.map(locate)),
    warnings: [],
  });

  const document = compose(text, lineCounter);
  if (Array.isArray(document)) return failure(document);
  const { flaw, targets } = new Expansion(document.contents);
  if (flaw) return failure([flaw]);

  const keys = checkKeys(document, text);
  try {
    const data: unknown = document.toJS({ maxAliasCount: -1 });
    return {
      source: new Source(document, data, targets, positionAt),
      problems: keys.errors.map(locate),
      warnings: keys.warnings.map(locate),
    };
  } catch (error) {
    // Only a merge can still fail, and the parser does not say which.
    const offset = Math.max(0, text.indexOf('<<'));
    return failure([{ offset, message: `${errorMessage(error)}.`, fix: 'Write `<<: *anchor`.' }]);
  }
}

/** The parser's later complaints about a line follow from its first. */
function firstOfEachLine(problems: Problem[]): Problem[] {
  const firsts = new Map<number, Problem>();
  for (const problem of problems) firsts.set(problem.line, firsts.get(problem.line) ?? problem);
  return [...firsts.values()];
}
