import type { Redact } from '../../text/redact.js';

/** The fields that hold prose. Names and hashes stay as they are, whatever a secret looks like. */
const PROSE = new Set([
  'evidence',
  'gaps',
  'message',
  'text',
  'title',
  'reason',
  'conflict',
  'feedback',
]);

/** A copy of an event or a verdict, as it would be read back from the ledger. */
export function redactProse<T>(record: T, redact: Redact): T {
  const clean = (value: unknown): unknown => (typeof value === 'string' ? redact(value) : value);
  const json = JSON.stringify(record, (key, value: unknown) => {
    if (!PROSE.has(key)) return value;
    return Array.isArray(value) ? value.map(clean) : clean(value);
  });
  return JSON.parse(json) as T;
}
