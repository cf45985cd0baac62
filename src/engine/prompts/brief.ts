import type { Loop } from '../../loopfile/loop.js';
import type { Role } from '../../loopfile/node.js';
import type { Feedback } from '../result.js';
import type { EarlierFinding, Verdict } from '../verdict.js';

/** What another node produced. */
export interface Handover {
  node: string;
  role: Role;
  text: string;
}

/** All that a prompt is made from. */
export interface Brief {
  loop: Loop;
  /** The plans upstream, and the outputs of the nodes that this one follows. */
  handovers: Handover[];
  /** The checks that this node follows. */
  verdicts: Verdict[];
  /** What the guards want a reviewer to look at. */
  warnings: string[];
  feedback: Feedback[];
  attempts: { iteration: number; failures: Feedback[] }[];
  replanning: boolean;
  /** This node's own last reply. */
  previous?: string;
  notes?: { file: string; text: string };
  /** For a reviewer, the change. For others, what the author had changed before the run. */
  diff: string;
  title?: string;
  earlierFindings: EarlierFinding[];
  /** For a planner that generates a graph: the format to answer in. */
  graphFormat?: string;
}
