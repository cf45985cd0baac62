import { LineCounter, parseDocument, type YAMLError } from 'yaml';
import { errorMessage } from '../../errors/system.js';
import { oneLine } from '../../text/truncate.js';
import { settleKeys } from './keys.js';
import { Expansion, MAX_FILE_BYTES, TOO_DEEP, type TextFlaw } from './limits.js';
import type { Position, Problem } from './problem.js';
import { Source } from './source.js';

/** There is no `source` when the text could not be read as data at all. */
export interface Parsed {
  source?: Source;
  problems: Problem[];
  warnings: Problem[];
}

interface Symptom extends Pick<Problem, 'message' | 'fix'> {
  pattern: RegExp;
}

const NOT_UTF8: Symptom = {
  pattern: /[\0\ufffd]/,
  message: 'The file is not UTF-8 text.',
  fix: 'Save it as UTF-8.',
};

/** From a web page. To YAML these are letters, so its own complaint would mislead. */
const PASTED_INDENT: Symptom = {
  pattern: /^\u00a0+ *\S/m,
  message: 'This line is indented with no-break spaces.',
  fix: 'Indent with spaces.',
};

const PARSER_OPTIONS = {
  merge: true,
  // Checked later, once split prose is rejoined and its words no longer count as keys.
  uniqueKeys: false,
  prettyErrors: false,
  resolveKnownTags: false,
  logLevel: 'error',
} as const;

const QUOTE_IT = 'Check the indentation, and put text that holds ": ", " #" or brackets in quotes.';

const SYNTAX: Record<string, { message?: string; fix: string } | undefined> = {
  TAB_AS_INDENT: { message: 'This line is indented with a tab.', fix: 'Indent with spaces.' },
  MULTIPLE_DOCS: { message: 'A second YAML document starts here.', fix: 'Remove the --- line.' },
  BAD_DQ_ESCAPE: { fix: 'Use single quotes, in which a backslash is only a backslash.' },
  MISSING_CHAR: { fix: 'Check the quotes, brackets, commas and colons here and just above.' },
  TAG_RESOLVE_FAILED: {
    message: 'YAML reads a value that starts with ! as a tag.',
    fix: 'Put it in quotes.',
  },
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** Without a byte-order mark, and with \n for every line ending. */
export const cleanText = (text: string): string =>
  text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** Why the contents of a file cannot be used, whatever its format. */
export function unreadable(file: string, text: string): Problem | undefined {
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return firstMatch(file, text, NOT_UTF8);
  const message = `The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`;
  const fix = 'Shorten it, or have the agents read long texts themselves.';
  return { file, line: 1, column: 1, message, fix };
}

function firstMatch(
  file: string,
  text: string,
  { pattern, ...words }: Symptom,
): Problem | undefined {
  const offset = text.search(pattern);
  if (offset < 0) return undefined;
  const lines = text.slice(0, offset).split('\n');
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, ...words };
}

export function parseYaml(file: string, saved: string): Parsed {
  const refused = unreadable(file, saved) ?? firstMatch(file, saved, PASTED_INDENT);
  if (refused) return { problems: [refused], warnings: [] };

  const text = cleanText(saved);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { ...PARSER_OPTIONS, lineCounter });
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const locate = ({ offset, ...words }: TextFlaw): Problem => ({ ...positionAt(offset), ...words });
  const failure = (flaws: TextFlaw[]): Parsed => ({
    problems: firstOfEachLine(flaws.map(locate)),
    warnings: [],
  });

  const tags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  const errors = [...document.errors, ...tags];
  if (errors.length > 0) return failure(errors.map(syntaxFlaw));
  const { flaw, targets } = new Expansion(document.contents);
  if (flaw) return failure([flaw]);

  const keys = settleKeys(document, text);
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

function syntaxFlaw({ code, message, pos }: YAMLError): TextFlaw {
  const known = SYNTAX[code];
  return {
    offset: pos[0],
    message: known?.message ?? `This is not valid YAML: ${oneLine(message)}.`,
    fix: known?.fix ?? QUOTE_IT,
  };
}
