import { parse as parseJsonc, type ParseError } from 'jsonc-parser';
import { Unreadable } from '../tree/unreadable.js';

/** A mapping from a file that users wrote, so any value may be anything. */
export type Table = Record<string, unknown>;

export const table = (value: unknown): Table =>
  typeof value === 'object' && value !== null ? (value as Table) : {};

/** Every string in a value, however deep. */
export const strings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(table(value)).flatMap(strings);

/** The values of the keys that match, however deep. */
export function valuesAt(value: unknown, key: RegExp): unknown[] {
  return Object.entries(table(value)).flatMap(([name, inner]) =>
    key.test(name) ? [inner] : valuesAt(inner, key),
  );
}

export function readJson(path: string, text: string): Table {
  const errors: ParseError[] = [];
  const value: unknown = parseJsonc(text, errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  if (errors.length > 0) throw new Unreadable(path, 'is not valid JSON');
  return table(value);
}

export async function readToml(path: string, text: string): Promise<Table> {
  const { parse } = await import('smol-toml');
  try {
    return parse(text);
  } catch {
    throw new Unreadable(path, 'is not valid TOML');
  }
}

/** The first group of each match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, captured = '']) => captured);
