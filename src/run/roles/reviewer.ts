import type { JobEnd } from '../../engine/events.js';
import { askAgain } from '../../engine/prompts/reviewers.js';
import { judgeReply, type Reading } from '../../engine/replies/judge.js';
import { errored } from '../../engine/verdict.js';
import type { ReviewerNode } from '../../loopfile/node.js';
import { buildPrompt } from '../calls/brief.js';
import { recallOrAsk } from '../calls/recall.js';
import type { Run } from '../run.js';
import { outcomeOf } from './outcome.js';
import { endReader } from './reader.js';

/** Runs a critic or a judge. An unreadable reply is asked for once more, and then does not pass. */
export async function runReviewer(run: Run, node: ReviewerNode): Promise<JobEnd> {
  const judge = (reply: string): Reading =>
    judgeReply(node, reply, run.state.start.earlierFindings);
  const prompt = await buildPrompt(run, node);
  let answer = await recallOrAsk(run, node, prompt);
  const { input } = answer;

  const first = answer.kind === 'replied' ? judge(answer.text) : undefined;
  if (first?.status === 'unreadable') {
    answer = await recallOrAsk(run, node, askAgain(prompt, first.why));
  }
  if (answer.kind !== 'replied') return endReader(run, node, outcomeOf(run, answer));

  const reading = judge(answer.text);
  const judgement =
    reading.status === 'unreadable'
      ? errored(`The reply was unreadable twice: ${reading.why}.`)
      : reading;
  return endReader(run, node, {
    ...judgement,
    output: run.store(answer.text),
    input,
    reused: answer.reused,
  });
}
