import { code, codeBlock, paragraphs } from '../../text/markdown.js';

export interface Block {
  title: string;
  text: string;
  kind?: 'text' | 'diff';
}

/** For a block's title and fences. */
const OVERHEAD_BYTES = 300;
const MIN_TEXT_BYTES = 200;

/** Titled blocks within about `maxBytes`. Short texts stay whole, and long ones share what is left. */
export function titledBlocks(blocks: readonly Block[], maxBytes: number): string {
  const shown = blocks.slice(0, Math.floor(maxBytes / (OVERHEAD_BYTES + MIN_TEXT_BYTES)));
  const sizes = shown.map(({ text }) => Buffer.byteLength(text));
  const cap = fairCap(sizes, maxBytes - shown.length * OVERHEAD_BYTES);
  return paragraphs(
    ...shown.map(({ title, text, kind }) => paragraphs(code(title), codeBlock(text, cap, kind))),
    shown.length < blocks.length && `_${blocks.length - shown.length} more are left out._`,
  );
}

/** The largest cap under which the sizes fit in `room`. */
function fairCap(sizes: readonly number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return room;
}
