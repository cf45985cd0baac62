import type { Grant } from './design.js';
import { actionOf, checkOutAction, permissionsOf, RUNNER, type Blueprint } from './steps.js';
import { expression, workflowText } from './yaml.js';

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
      respond: {
        if: expression(
          "github.event.issue.pull_request && !github.event.issue.draft && contains(github.event.comment.body, '/loopseal')",
        ),
        'runs-on': RUNNER,
        'timeout-minutes': 10,
        permissions: permissionsOf(grants),
        steps: [
          ...checkOutAction(blueprint, { pullRequests: false, others: true }),
          { name: 'Pass the answer on', uses: actionOf(blueprint), with: { command: 'respond' } },
        ],
      },
    },
  });
}
