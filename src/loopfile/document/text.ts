import { MAX_FILE_BYTES } from './limits.js';
import type { Problem } from './problem.js';

interface Symptom extends Pick<Problem, 'message' | 'fix'> {
  pattern: RegExp;
}

const NOT_UTF8: Symptom = {
  pattern: /[\0\ufffd]/,
  message: 'The file is not UTF-8 text.',
  fix: 'Save it as UTF-8.',
};

/** What pasting from a page or a chat leaves behind. YAML's own complaints about it mislead. */
const PASTED: Symptom[] = [
  {
    pattern: /^\u00a0+ *\S/m,
    message: 'This line is indented with no-break spaces.',
    fix: 'Indent with spaces.',
  },
  {
    pattern: /\u00a0(?<=^[\w-]+:\u00a0)/m,
    message: 'A no-break space follows this colon.',
    fix: 'Replace each one with a space.',
  },
  { pattern: /^```/m, message: 'This is a Markdown code fence.', fix: 'Remove it and its pair.' },
];

/** Without a byte-order mark, and with \n for every line ending. */
export const cleanText = (text: string): string =>
  text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** Why the contents of a file cannot be used, whatever its format. */
export function unreadableProblem(file: string, text: string): Problem | undefined {
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return firstSymptom(file, text, [NOT_UTF8]);
  const message = `The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`;
  const fix = 'Shorten it, or have the agents read long texts themselves.';
  return { file, line: 1, column: 1, message, fix };
}

export const pastingProblem = (file: string, yaml: string): Problem | undefined =>
  firstSymptom(file, yaml, PASTED);

function firstSymptom(file: string, text: string, symptoms: Symptom[]): Problem | undefined {
  for (const { pattern, ...words } of symptoms) {
    const offset = text.search(pattern);
    if (offset < 0) continue;
    const lines = text.slice(0, offset).split('\n');
    return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, ...words };
  }
  return undefined;
}
