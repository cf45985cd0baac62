import { posix } from 'node:path';
import { inputText } from '../../loopfile/inputs/placeholders.js';
import type { Loop, Trigger } from '../../loopfile/loop.js';
import { schedulesOf } from './schedule.js';
import { expression, type Mapping } from './yaml.js';

/** Which kinds of event start the workflow. */
export interface Reach {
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

export function reachOf(loop: Loop): Reach {
  const kinds = triggersOf(loop).map(({ kind }) => kind);
  return {
    pullRequests: kinds.includes('pull_request'),
    others: kinds.some((kind) => kind !== 'pull_request'),
  };
}

/** The value of `on`. Whatever runs by itself can also be started by hand. */
export function eventsOf(loop: Loop, prefix: string): Mapping {
  const { pullRequests, others } = reachOf(loop);
  const schedule = schedulesOf(loop).map((cron) => ({ cron }));
  const paths = loop.triggers
    .flatMap((it) => (it.kind === 'file_change' ? it.globs : []))
    .flatMap((glob) => pathFilters(glob, prefix));
  const workflows = loop.triggers.flatMap((it) =>
    it.kind === 'verified' ? workflowName(it.loop) : [],
  );
  return {
    pull_request: pullRequests
      ? { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] }
      : undefined,
    push: paths.length > 0 ? { paths } : undefined,
    schedule: schedule.length > 0 ? schedule : undefined,
    workflow_run: workflows.length > 0 ? { workflows, types: ['completed'] } : undefined,
    workflow_dispatch: others ? dispatchOf(loop) : undefined,
  };
}

/** The first job's `if`, which drops the events that the triggers did not mean. */
export function conditionOf(loop: Loop): string | undefined {
  const has = (kind: Trigger['kind']): boolean => triggersOf(loop).some((it) => it.kind === kind);
  const defaultBranch = 'github.event.repository.default_branch';
  const run = 'github.event.workflow_run';
  const conditions = [
    has('pull_request') && '!github.event.pull_request.draft',
    has('file_change') && `(github.event_name != 'push' || github.ref_name == ${defaultBranch})`,
    has('verified') &&
      `(github.event_name != 'workflow_run' || (${run}.conclusion == 'success' && ${run}.event != 'pull_request' && ${run}.head_branch == ${defaultBranch}))`,
  ].filter((condition) => condition !== false);
  return conditions.length > 0 ? expression(conditions.join(' && ')) : undefined;
}

/** Other workflows refer to this name, in a field where punctuation makes a pattern. */
export function workflowName(loopName: string): string {
  return `loopseal ${loopName.replace(/[^\p{L}\p{N}._-]+/gu, ' ')}`.trim();
}

/** GitHub's filters start at the root, and have no braces. */
function pathFilters(glob: string, prefix: string): string[] {
  const [braces, options] = /\{([^{}]*)\}/.exec(glob) ?? [];
  if (braces && options !== undefined) {
    return options.split(',').flatMap((option) =>
      pathFilters(
        glob.replace(braces, () => option),
        prefix,
      ),
    );
  }
  const path = posix.join(prefix, glob.replace(/^!/, '')).replace(/\/$/, '/**');
  return [glob.startsWith('!') ? `!${path}` : path];
}

function dispatchOf({ inputs }: Loop): Mapping | null {
  const fields = Object.entries(inputs).map(
    ([name, schema]) => [name, formField(name, schema)] as const,
  );
  return fields.length > 0 ? { inputs: Object.fromEntries(fields) } : null;
}

function formField(name: string, schema: Mapping): Mapping {
  const {
    description = name,
    default: usual,
    required = usual === undefined,
    enum: values,
  } = schema;
  const options = Array.isArray(values) ? values.map(inputText) : undefined;
  const type = options ? 'choice' : schema.type === 'boolean' ? 'boolean' : 'string';
  const shown = usual === undefined || type === 'boolean' ? usual : inputText(usual);
  return { description, type, options, required: required !== false, default: shown };
}
