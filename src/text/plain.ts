import { stripVTControlCharacters } from 'node:util';

/** Drops what could steer a terminal or reorder a line: escapes, controls and bidi overrides. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}
