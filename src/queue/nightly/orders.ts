import type { Order } from '../../github/comment/commands.js';
import { truncate } from '../../text/truncate.js';
import type { Answers } from '../answers.js';
import type { Remembered } from './records.js';

/** Feedback travels in the matrix. */
const MAX_FEEDBACK_BYTES = 4000;

export interface Asked {
  retry: boolean;
  answers: Answers;
}

/** What the last `/loopseal <verb> <id>` asks of an item, if it came after the digest showed this result. */
export function askedOf(id: string, past: Remembered | undefined, orders: readonly Order[]): Asked {
  const order = orders.findLast(
    ({ commentId, verb, text }) =>
      commentId > (past?.after ?? Infinity) && verb !== 'dismiss' && split(text).id === id,
  );
  if (!order || order.verb === 'retry') return { retry: order !== undefined, answers: {} };
  const { by, verb, text } = order;
  const feedback = truncate(split(text).rest, MAX_FEEDBACK_BYTES) || undefined;
  const answer = verb === 'approve' ? { approved: true, by } : { approved: false, by, feedback };
  return {
    retry: false,
    answers: Object.fromEntries((past?.result.gates ?? []).map((gate) => [gate.id, answer])),
  };
}

/** People put an id in backticks, and punctuation after it. */
function split(text: string): { id: string; rest: string } {
  const [word = ''] = text.split(/\s/, 1);
  return {
    id: word.slice(0, 100).replace(/^`|[`.:,!]+$/g, ''),
    rest: text.slice(word.length).trim(),
  };
}
