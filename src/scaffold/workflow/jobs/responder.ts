import type { Grant } from '../design.js';
import { expression, workflowText } from '../yaml.js';
import { job } from './job.js';
import { actionOf, checkOutAction, type Blueprint } from './steps.js';

/** One for the whole repository: it re-runs whichever loop's workflow run a comment answers. */
export function responderWorkflow(blueprint: Blueprint, grants: Grant[]): string {
  return workflowText({
    name: 'loopseal respond',
    on: { issue_comment: { types: ['created'] } },
    permissions: {},
    // In a shared group, a later comment would cancel a waiting answer.
    concurrency: {
      group: `${expression('github.workflow')}-${expression('github.event.comment.id')}`,
    },
    jobs: {
      respond: job({
        if: expression(
          "github.event.issue.pull_request && !github.event.issue.draft && contains(github.event.comment.body, '/loopseal')",
        ),
        timeoutMinutes: 10,
        grants,
        steps: [
          ...checkOutAction(blueprint, { pullRequests: false, others: true }),
          { name: 'Pass the answer on', uses: actionOf(blueprint), with: { command: 'respond' } },
        ],
      }),
    },
  });
}
