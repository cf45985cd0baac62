export interface Match {
  line: number;
  text: string;
  before: string[];
  after: string[];
}

const MAX_LINE_LENGTH = 200;
const WORD_CHARACTER = '[\\p{L}\\p{N}_]';

/** Matches `text` literally. As a whole word, an end that is a letter may not touch another. */
export function literalPattern(text: string, { wholeWord }: { wholeWord: boolean }): RegExp {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (!wholeWord) return new RegExp(literal, 'u');
  const start = new RegExp(`^${WORD_CHARACTER}`, 'u').test(text) ? `(?<!${WORD_CHARACTER})` : '';
  const end = new RegExp(`${WORD_CHARACTER}$`, 'u').test(text) ? `(?!${WORD_CHARACTER})` : '';
  return new RegExp(start + literal + end, 'u');
}

/** The part of a long line that starts a little before `at`. */
function clip(line: string, at = 0): string {
  const start = line.length > MAX_LINE_LENGTH ? Math.max(0, at - MAX_LINE_LENGTH / 4) : 0;
  const end = start + MAX_LINE_LENGTH;
  return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}

export function matchesIn(text: string, pattern: RegExp, context: number): Match[] {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const around = (from: number, to: number): string[] =>
    lines.slice(Math.max(0, from), to).map((line) => clip(line));
  return lines.flatMap((line, row) => {
    const at = line.search(pattern);
    if (at < 0) return [];
    return {
      line: row + 1,
      text: clip(line, at),
      before: around(row - context, row),
      after: around(row + 1, row + 1 + context),
    };
  });
}
