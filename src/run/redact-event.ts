import type { RunEvent } from '../engine/events.js';
import type { Redact } from '../text/redact.js';

/** The fields that hold prose. Names and hashes stay as they are, whatever a secret looks like. */
const PROSE = new Set(['evidence', 'gaps', 'message', 'text', 'title', 'reason', 'conflict', 'feedback']);

/** The event as it will be read back from the ledger. */
export function redactEvent(event: RunEvent, redact: Redact): RunEvent {
  const clean = (value: unknown): unknown => (typeof value === 'string' ? redact(value) : value);
  const json = JSON.stringify(event, (key, value: unknown) => {
    if (!PROSE.has(key)) return value;
    return Array.isArray(value) ? value.map(clean) : clean(value);
  });
  return JSON.parse(json) as RunEvent;
}
