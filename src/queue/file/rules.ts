import type { Flaw } from '../../loopfile/document/problem.js';
import { isRecord } from '../../values/records.js';
import { MAX_ITEMS } from '../item.js';
import { idOf, type WrittenQueue } from './written.js';

/** Checked before the schema, so that a file far past the limit is refused at once. */
export function sizeFlaws(data: unknown): Flaw[] {
  const items = isRecord(data) ? data.queue : undefined;
  if (!Array.isArray(items) || items.length <= MAX_ITEMS) return [];
  const message = `The queue has ${items.length} items, and the limit is ${MAX_ITEMS}.`;
  return [{ path: ['queue'], atKey: true, message, fix: 'Split it into several files.' }];
}

/** What the schema cannot say about a queue. */
export function queueFlaws({ queue, issues }: WrittenQueue): Flaw[] {
  if (queue === undefined && issues === undefined) {
    const fix = 'List goals under `queue`, or name a label under `issues`.';
    return [{ path: [], message: 'There is nothing to work on.', fix }];
  }
  const firstWith = new Map<string, number>();
  return (queue ?? []).flatMap((item, index) => {
    // Some file systems do not tell cases apart, and a branch is a file.
    const id = idOf(item).toLowerCase();
    const path = item.id === undefined ? ['queue', index] : ['queue', index, 'id'];
    const fix = 'Give it an id of its own.';
    const first = firstWith.get(id);
    firstWith.set(id, first ?? index);
    if (issues && /^issue-\d+$/.test(id)) {
      return { path, message: `The id "${id}" is kept for the issue with that number.`, fix };
    }
    if (first === undefined) return [];
    const sameness = item.id === undefined ? 'the same content' : `the same id, "${item.id}",`;
    return { path, message: `This has ${sameness} as item ${first + 1}.`, fix };
  });
}
