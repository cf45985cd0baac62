import { cleanText, unreadableProblem } from './text.js';
import { parseYaml, type Parsed } from './yaml.js';

export interface WithBody extends Parsed {
  body: string;
  /** The line of the file on which the body starts. */
  bodyLine: number;
}

const isRule = (line: string): boolean => line.trimEnd() === '---';

/** Reads YAML between two `---` lines, and the text after it. A file may have only the text. */
export function parseFrontMatter(file: string, saved: string): WithBody {
  const nothing = { warnings: [], body: '', bodyLine: 1 };
  const refused = unreadableProblem(file, saved);
  if (refused) return { ...nothing, problems: [refused] };

  const lines = cleanText(saved).split('\n');
  const open = lines.findIndex((line) => line.trim() !== '');
  if (!isRule(lines[open] ?? '')) {
    return { ...parseYaml(file, '{}'), body: lines.join('\n'), bodyLine: 1 };
  }
  const close = lines.findIndex((line, index) => index > open && isRule(line));
  if (close < 0) {
    const words = { message: 'The front matter never ends.', fix: 'Close it with a --- line.' };
    return { ...nothing, problems: [{ file, line: open + 1, column: 1, ...words }] };
  }
  // The opening line stays as an empty one, so that the YAML's line numbers are the file's.
  const parsed = parseYaml(file, `${lines.slice(0, close).with(open, '').join('\n')}\n`);
  if (parsed.source) parsed.source.data ??= {};
  return { ...parsed, body: lines.slice(close + 1).join('\n'), bodyLine: close + 2 };
}
