/** The number in text such as "5" or "0.7". */
export function numberIn(text: string): number | undefined {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(text.trim()) ? Number(text) : undefined;
}

/** The answer in text such as "true", or the `yes` and `off` of YAML 1.1. */
export function booleanIn(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text.trim())) return true;
  return /^(false|no|off)$/i.test(text.trim()) ? false : undefined;
}

/** The number or boolean in `text`, if it is one of the JSON Schema `types`. */
export function scalarIn(text: string, types: readonly string[]): number | boolean | undefined {
  const numeric = types.includes('number') || types.includes('integer');
  const number = numeric ? numberIn(text) : undefined;
  return number ?? (types.includes('boolean') ? booleanIn(text) : undefined);
}
