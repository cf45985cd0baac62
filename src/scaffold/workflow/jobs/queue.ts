import { QUEUE_GRANTS } from '../design.js';
import { LEDGER_KEY } from '../needs.js';
import { scheduleEvent, workflowName } from '../triggers/events.js';
import { expression, withComment, workflowText, type Mapping } from '../yaml.js';
import { job } from './job.js';
import {
  actionOf,
  checkOut,
  installTools,
  loopLocation,
  secret,
  secretVariables,
  type Blueprint,
} from './steps.js';

const CHECK_OUT = checkOut('Check out the project', {});

/** Plans the night, runs its items on a matrix, and writes the digest. Each item runs its own set-up. */
export function queueWorkflow(blueprint: Blueprint): string {
  const { loop } = blueprint;
  return workflowText({
    name: workflowName(loop.name),
    on: { schedule: scheduleEvent(loop), workflow_dispatch: null },
    permissions: {},
    concurrency: { group: expression('github.workflow'), 'cancel-in-progress': false },
    jobs: { plan: planJob(blueprint), work: workJob(blueprint), triage: triageJob(blueprint) },
  });
}

function planJob(blueprint: Blueprint): Mapping {
  return job({
    timeoutMinutes: 15,
    grants: QUEUE_GRANTS.plan,
    outputs: { matrix: expression('steps.queue-plan.outputs.matrix') },
    steps: [CHECK_OUT, commandStep(blueprint, 'Plan the night', 'queue-plan')],
  });
}

function workJob(blueprint: Blueprint): Mapping {
  const work = commandStep(blueprint, 'Work through the items', 'queue', {
    item: expression('matrix.item'),
    'fail-on': 'error',
    'ledger-key': secret(LEDGER_KEY),
  });
  const hasItems = expression(`contains(needs.plan.outputs.matrix, '"item"')`);
  return job({
    name: expression('matrix.name'),
    needs: 'plan',
    if: withComment(hasItems, 'GitHub refuses an empty matrix'),
    timeoutMinutes: 360,
    readsSecrets: true,
    grants: QUEUE_GRANTS.work,
    strategy: {
      'fail-fast': false,
      'max-parallel': 20,
      matrix: expression('fromJSON(needs.plan.outputs.matrix)'),
    },
    steps: [
      CHECK_OUT,
      ...installTools(blueprint),
      { ...work, env: secretVariables(blueprint.loop) },
    ],
  });
}

function triageJob(blueprint: Blueprint): Mapping {
  return job({
    needs: ['plan', 'work'],
    if: expression("always() && needs.plan.result == 'success'"),
    timeoutMinutes: 30,
    grants: QUEUE_GRANTS.triage,
    steps: [CHECK_OUT, commandStep(blueprint, 'Write the digest', 'triage')],
  });
}

function commandStep(
  blueprint: Blueprint,
  name: string,
  command: string,
  inputs?: Mapping,
): Mapping {
  return {
    name,
    id: command,
    uses: actionOf(blueprint),
    with: { command, ...loopLocation(blueprint, blueprint.prefix), ...inputs },
  };
}
