export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function valueAt(data: unknown, dottedKey: string): unknown {
  return dottedKey
    .split('.')
    .reduce((value, key) => (isRecord(value) ? value[key] : undefined), data);
}

/** A file that an agent has broken holds nothing. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function parseToml(text: string): Promise<unknown> {
  const { parse } = await import('smol-toml');
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
