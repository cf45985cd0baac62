import { dollarsOf } from '../engine/call.js';
import { jobKey, type LedgerEvent, type Undone } from '../engine/events.js';
import { shortHash, shortList, usd } from '../text/format.js';
import { plainText } from '../text/plain.js';
import { oneLine } from '../text/truncate.js';

/** What an event means to a person: usually one line, and none for bookkeeping. */
export function eventLines(event: LedgerEvent): string[] {
  return describe(event).map((line) => oneLine(plainText(line), 300));
}

function describe(event: LedgerEvent): string[] {
  switch (event.type) {
    case 'run-started':
      return [`${event.loop.name}: run ${event.runId}`];
    case 'run-resumed':
      return [event.restored ? 'resumed from a checkpoint' : 'resumed', ...putBack(event.undone)];
    case 'job-started':
      return event.job.kind === 'node' ? [`${event.job.node}: started`] : [];
    case 'call-finished': {
      const cost = event.spend.reduce((sum, part) => sum + dollarsOf(part), 0);
      const note = [event.ending, cost > 0 && usd(cost), event.message].filter(Boolean).join(', ');
      return event.ending === 'replied' && cost === 0 ? [] : [`${event.node}: call ${note}`];
    }
    case 'gate-asked':
      return [`${event.request.node}: asks "${event.request.question}"`];
    case 'node-finished':
      return [
        `${event.node}: ${event.result.status}${event.result.reused ? ' (reused)' : ''}. ${event.result.evidence}`,
      ];
    case 'merged':
      return [`${event.node}: ${event.conflict ?? 'merged'}`];
    case 'inspected':
    case 'sealed':
      return [
        ...event.verdicts.map(({ node, status, evidence }) => `${node}: ${status}. ${evidence}`),
        ...('undone' in event ? putBack(event.undone) : []),
      ];
    case 'synced':
      return putBack(event.undone);
    case 'job-parked':
      return [`${jobKey(event.job)}: parked`];
    case 'job-dropped':
      return event.job.kind === 'node'
        ? [`${event.job.node}: ${event.crowded ? 'will run again, alone' : 'stopped'}`]
        : [];
    case 'plan-returned':
      return [`the plan goes back to ${shortList(event.feedback.map(({ node }) => node))}`];
    case 'iteration-started':
      return [`iteration ${event.iteration}${event.replan ? ', with a new approach' : ''}`];
    case 'graph-joined':
      return [`the graph from ${event.planner} has joined the run`];
    case 'notice':
      return [event.text];
    case 'run-ended':
      return [`${event.ending.status} (${event.ending.cause})`];
    case 'call-started':
    case 'spent':
    case 'baseline-taken':
      return [];
  }
}

function putBack(undone: Undone | undefined): string[] {
  return undone
    ? [
        `put back ${shortList(undone.paths, 5)}; snapshot ${shortHash(undone.tree)} keeps what was there`,
      ]
    : [];
}
