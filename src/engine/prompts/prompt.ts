import type { AgentNode } from '../../loopfile/node.js';
import type { Brief } from './brief.js';
import { reviewerPrompt } from './reviewers.js';
import { executorPrompt, plannerPrompt, synthesizerPrompt } from './workers.js';

export function promptFor(node: AgentNode, brief: Brief): string {
  switch (node.role) {
    case 'planner':
      return plannerPrompt(node, brief);
    case 'executor':
      return executorPrompt(node, brief);
    case 'synthesizer':
      return synthesizerPrompt(node, brief);
    case 'critic':
    case 'judge':
      return reviewerPrompt(node, brief);
  }
}
