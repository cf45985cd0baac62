import type { RunView } from '../../report/view.js';
import { plainText } from '../../text/plain.js';
import { lastOf, omissionNote } from '../output/capped.js';
import { entryText, logEntries, type LogQuery } from './entries.js';

/** Prints each turn once, when it has ended. `limit` applies to those that had ended already. */
export function entryPrinter(query: LogQuery, limit?: number): (view: RunView) => void {
  const printed = new Set<number>();
  let backlogLimit = limit;
  return ({ turns }) => {
    const fresh = [...turns.entries()].filter(
      ([index, { status }]) => status !== 'running' && !printed.has(index),
    );
    for (const [index] of fresh) printed.add(index);
    const entries = logEntries(
      fresh.map(([, turn]) => turn),
      query,
    );
    const { items, counts } = lastOf(entries, backlogLimit);
    backlogLimit = undefined;
    for (const text of [...omissionNote(counts), ...items.map(entryText)]) {
      process.stdout.write(`${plainText(text)}\n\n`);
    }
  };
}
