import type { AuthorizedCommand } from '../../../github/comment/commands.js';
import { truncate } from '../../../text/truncate.js';
import type { Answers } from '../../work/answers.js';
import type { Remembered } from '../records.js';

/** Feedback travels in the matrix. */
const MAX_FEEDBACK_BYTES = 4000;

interface ItemRequest {
  retry: boolean;
  answers: Answers;
}

/** What the last `/loopseal <verb> <id>` asks of an item, if it came after the digest showed this result. */
export function requestFor(
  id: string,
  past: Remembered | undefined,
  orders: readonly AuthorizedCommand[],
): ItemRequest {
  const order = orders.findLast(
    ({ commentId, verb, text }) =>
      commentId > (past?.after ?? Infinity) && verb !== 'dismiss' && parseOrder(text).id === id,
  );
  if (!order || order.verb === 'retry') return { retry: order !== undefined, answers: {} };
  const { by, verb, text } = order;
  const feedback = truncate(parseOrder(text).rest, MAX_FEEDBACK_BYTES) || undefined;
  const answer = verb === 'approve' ? { approved: true, by } : { approved: false, by, feedback };
  return {
    retry: false,
    answers: Object.fromEntries((past?.result.gates ?? []).map((gate) => [gate.id, answer])),
  };
}

/** People put an id in backticks, and punctuation after it. */
function parseOrder(text: string): { id: string; rest: string } {
  const [word = ''] = text.split(/\s/, 1);
  return {
    id: word.slice(0, 100).replace(/^`|[`.:,!]+$/g, ''),
    rest: text.slice(word.length).trim(),
  };
}
