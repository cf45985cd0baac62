import { isRecord } from '../../values/records.js';

export function valueAt(data: unknown, dottedKey: string): unknown {
  return dottedKey
    .split('.')
    .reduce((value, key) => (isRecord(value) ? value[key] : undefined), data);
}

/** A file that an agent has broken holds nothing. */
export async function tryParseToml(text: string): Promise<unknown> {
  const { parse } = await import('smol-toml');
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
