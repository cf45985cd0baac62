import type { JobEnd } from '../../engine/events.js';
import type { PlannerNode } from '../../loopfile/node.js';
import { buildPrompt } from '../calls/brief.js';
import { recallOrAsk } from '../calls/recall.js';
import type { Run } from '../run.js';
import { endReader } from './reader.js';
import { workResult } from './writer.js';

export async function runPlanner(run: Run, node: PlannerNode): Promise<JobEnd> {
  const answer = await recallOrAsk(run, node, await buildPrompt(run, node));
  return endReader(run, node, workResult(run, answer));
}
