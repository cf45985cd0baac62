const encoder = new TextEncoder();
const decoder = new TextDecoder();

const isContinuation = (byte: number | undefined): boolean => ((byte ?? 0) & 0xc0) === 0x80;

export const omission = (bytes: number): string => `\n[… ${bytes} bytes left out …]\n`;

/**
 * Cuts the middle out of `text`, so that it fits `maxBytes` of UTF-8 together with the note that
 * says how much is missing. `headShare` is the part of the room that goes to the beginning.
 */
export function truncate(text: string, maxBytes: number, headShare = 0.5): string {
  const bytes = encoder.encode(text);
  if (bytes.length <= maxBytes) return text;
  const room = Math.max(0, maxBytes - encoder.encode(omission(bytes.length)).length);
  let headEnd = Math.floor(room * headShare);
  let tailStart = bytes.length - (room - headEnd);
  while (isContinuation(bytes[headEnd])) headEnd--;
  while (isContinuation(bytes[tailStart])) tailStart++;
  const [head, tail] = [bytes.subarray(0, headEnd), bytes.subarray(tailStart)];
  return decoder.decode(head) + omission(tailStart - headEnd) + decoder.decode(tail);
}

/** The text on one line of at most `maxLength` characters. */
export function oneLine(text: string, maxLength = 200): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= maxLength) return line;
  return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
