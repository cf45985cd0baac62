import type { SyntaxNode } from '../../syntax/parse.js';

/** Puts `text` in place of a stretch of a file. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const replacing = (node: SyntaxNode, text: string): Edit => ({
  start: node.startIndex,
  end: node.endIndex,
  text,
});

/** Of two edits that overlap, the outer one is made. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copiedTo = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < copiedTo) continue;
    result += text.slice(copiedTo, edit.start) + edit.text;
    copiedTo = edit.end;
  }
  return result + text.slice(copiedTo);
}
