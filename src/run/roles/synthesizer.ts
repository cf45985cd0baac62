import type { JobEnd } from '../../engine/events.js';
import { placeIn } from '../../engine/state.js';
import type { SynthesizerNode } from '../../loopfile/node.js';
import { buildPrompt } from '../calls/brief.js';
import { recallOrAsk } from '../calls/recall.js';
import type { Run } from '../run.js';
import { outcomeOf } from './outcome.js';
import { endReader } from './reader.js';
import { endWriter } from './writer.js';

export async function runSynthesizer(run: Run, node: SynthesizerNode): Promise<JobEnd> {
  const outcome = outcomeOf(run, await recallOrAsk(run, node, await buildPrompt(run, node)));
  return placeIn(run.state, node.id).writes
    ? endWriter(node.id, outcome, await run.workspace.snapshot())
    : endReader(run, node, outcome);
}
