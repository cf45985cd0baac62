import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { fingerprint } from '../../text/digest.js';

/** GitHub counts characters, so this many bytes always fit. */
const MAX_BODY_BYTES = 65_536;
const MAX_MEMORY_BYTES = 1024 * 1024;
const OPENING = '<!-- loopseal';
const DATA_ON_SECOND_LINE = /^.*\r?\n<!-- ([\w+/=]+) -->/;

/** Only counts at the very start of a body, where no quoted text can stand. */
export const markerOf = (key?: string): string =>
  key === undefined ? `${OPENING}:` : `${OPENING}:${fingerprint(key)} -->`;

/** A body that carries a marker, and data for the next run, above the text that `render` fits in. */
export function markedBody(
  key: string,
  render: (maxBytes: number) => string,
  memory: unknown = null,
): string {
  const data = deflateRawSync(JSON.stringify(memory)).toString('base64');
  const header = `${markerOf(key)}\n<!-- ${data} -->\n`;
  // Other tools look for a marker anywhere in a body, so quoted ones are spoilt, at the same length.
  const text = render(MAX_BODY_BYTES - header.length).replaceAll(OPENING, '<!--_loopseal');
  return header + text;
}

/** What `render` wrote: all that follows the marker's line and the data's. */
export const textIn = (body: string): string => body.split('\n').slice(2).join('\n');

/** The data that `markedBody` stored, or undefined if someone has damaged it. */
export function storedIn(body: string): unknown {
  const [, data = ''] = DATA_ON_SECOND_LINE.exec(body) ?? [];
  try {
    const json = inflateRawSync(Buffer.from(data, 'base64'), { maxOutputLength: MAX_MEMORY_BYTES });
    return JSON.parse(json.toString());
  } catch {
    return undefined;
  }
}
