import type { Loop, Trigger } from '../../../loopfile/loop.js';
import { expression, type Mapping } from '../yaml.js';
import { dispatchForm } from './form.js';
import { pathFilters } from './path-filters.js';
import { schedulesOf } from './schedule.js';

const DEFAULT_BRANCH = 'github.event.repository.default_branch';
const EARLIER_RUN = 'github.event.workflow_run';

/** Each holds for the events of every other trigger. */
const CONDITIONS = {
  pull_request: '!github.event.pull_request.draft',
  file_change: `(github.event_name != 'push' || github.ref_name == ${DEFAULT_BRANCH})`,
  verified: `(github.event_name != 'workflow_run' || (${EARLIER_RUN}.conclusion == 'success' && ${EARLIER_RUN}.event != 'pull_request' && ${EARLIER_RUN}.head_branch == ${DEFAULT_BRANCH}))`,
} satisfies Partial<Record<Trigger['kind'], string>>;

/** Which kinds of event start the workflow. */
export interface EventKinds {
  pullRequests: boolean;
  others: boolean;
}

/** A review, or a loop that is free when the tests pass, is for pull requests unless it says otherwise. */
function triggersOf({ triggers, precheck, nodes }: Loop): Trigger[] {
  if (triggers.length > 0) return triggers;
  const suitsPullRequests =
    precheck || nodes.every(({ role }) => role !== 'executor' && role !== 'planner');
  return suitsPullRequests ? [{ kind: 'pull_request' }, { kind: 'manual' }] : [{ kind: 'manual' }];
}

export function eventKindsOf(loop: Loop): EventKinds {
  const kinds = triggersOf(loop).map(({ kind }) => kind);
  return {
    pullRequests: kinds.includes('pull_request'),
    others: kinds.some((kind) => kind !== 'pull_request'),
  };
}

/** The value of `on`. Whatever runs by itself can also be started by hand. */
export function eventsOf(loop: Loop, prefix: string): Mapping {
  const { pullRequests, others } = eventKindsOf(loop);
  const paths = loop.triggers.flatMap((trigger) =>
    trigger.kind === 'file_change' ? pathFilters(trigger.globs, prefix) : [],
  );
  const workflows = loop.triggers.flatMap((trigger) =>
    trigger.kind === 'verified' ? workflowName(trigger.loop) : [],
  );
  return {
    pull_request: pullRequests
      ? { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] }
      : undefined,
    // A required check that never reports there would stall a merge queue.
    merge_group: pullRequests ? null : undefined,
    push: paths.length > 0 ? { paths } : undefined,
    schedule: scheduleEvent(loop),
    workflow_run: workflows.length > 0 ? { workflows, types: ['completed'] } : undefined,
    workflow_dispatch: others ? dispatchForm(loop) : undefined,
  };
}

export function scheduleEvent(loop: Loop): Mapping[] | undefined {
  const schedules = schedulesOf(loop, 'github');
  return schedules.length > 0 ? schedules.map((cron) => ({ cron })) : undefined;
}

/** The first job's `if`, which drops the events that the triggers did not mean. */
export function conditionOf(loop: Loop): string | undefined {
  const kinds: string[] = triggersOf(loop).map(({ kind }) => kind);
  const conditions = Object.entries(CONDITIONS)
    .filter(([kind]) => kinds.includes(kind))
    .map(([, condition]) => condition);
  return conditions.length > 0 ? expression(conditions.join(' && ')) : undefined;
}

/** Other workflows refer to this name, in a field where punctuation makes a pattern. */
export function workflowName(loopName: string): string {
  return `loopseal ${loopName.replace(/[^\p{L}\p{N}._-]+/gu, ' ')}`.trim();
}
