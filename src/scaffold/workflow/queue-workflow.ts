import { QUEUE_GRANTS } from './design.js';
import { workflowName } from './events.js';
import { LEDGER_KEY } from './needs.js';
import { schedulesOf } from './schedule.js';
import {
  actionOf,
  checkOut,
  ENVIRONMENT,
  installTools,
  literal,
  permissionsOf,
  RUNNER,
  secret,
  secretVariables,
  type Blueprint,
} from './steps.js';
import { expression, noted, workflowText, type Mapping } from './yaml.js';

/** Plans the night, runs its items on a matrix, and writes the digest. Each item runs its own set-up. */
export function queueWorkflow(blueprint: Blueprint): string {
  const { loop, loopfile, prefix } = blueprint;
  const schedule = schedulesOf(loop).map((cron) => ({ cron }));
  const checkout = checkOut('Check out the project', {});
  const step = (name: string, command: string, more?: Mapping): Mapping => ({
    name,
    id: command,
    uses: actionOf(blueprint),
    with: {
      command,
      'working-directory': literal(prefix.replace(/\/$/, '')) || undefined,
      loopfile: literal(loopfile),
      ...more,
    },
  });
  const work = step('Work through the items', 'queue', {
    item: expression('matrix.item'),
    'fail-on': 'error',
    'ledger-key': secret(LEDGER_KEY),
  });
  return workflowText({
    name: workflowName(loop.name),
    on: { schedule: schedule.length > 0 ? schedule : undefined, workflow_dispatch: null },
    permissions: {},
    concurrency: { group: expression('github.workflow'), 'cancel-in-progress': false },
    jobs: {
      plan: {
        'runs-on': RUNNER,
        'timeout-minutes': 15,
        permissions: permissionsOf(QUEUE_GRANTS.plan),
        outputs: { matrix: expression('steps.queue-plan.outputs.matrix') },
        steps: [checkout, step('Plan the night', 'queue-plan')],
      },
      work: {
        name: expression('matrix.name'),
        needs: 'plan',
        if: noted(
          expression(`contains(needs.plan.outputs.matrix, '"item"')`),
          'GitHub refuses an empty matrix',
        ),
        'runs-on': RUNNER,
        'timeout-minutes': 360,
        environment: ENVIRONMENT,
        permissions: permissionsOf(QUEUE_GRANTS.work),
        strategy: {
          'fail-fast': false,
          'max-parallel': 20,
          matrix: expression('fromJSON(needs.plan.outputs.matrix)'),
        },
        steps: [checkout, ...installTools(blueprint), { ...work, env: secretVariables(loop) }],
      },
      triage: {
        needs: ['plan', 'work'],
        if: expression("always() && needs.plan.result == 'success'"),
        'runs-on': RUNNER,
        'timeout-minutes': 30,
        permissions: permissionsOf(QUEUE_GRANTS.triage),
        steps: [checkout, step('Write the digest', 'triage')],
      },
    },
  });
}
