import { graphOf } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import { deliveriesOf, type Design, type Grant } from './design.js';
import { conditionOf, eventsOf, workflowName } from './events.js';
import { LEDGER_KEY } from './needs.js';
import {
  actionOf,
  checkOutAction,
  checkOutWork,
  ENVIRONMENT,
  installTools,
  literal,
  permissionsOf,
  RUNNER,
  secret,
  secretVariables,
  setUp,
  workingDirectory,
  type Blueprint,
} from './steps.js';
import { expression, workflowText, type Mapping } from './yaml.js';

const USUAL_MINUTES = 50;
/** The longest that leaves time to save before a hosted job is killed. */
const MOST_MINUTES = 340;
const SPARE_MINUTES = 10;
/** A pull request may spend this many whole runs, over all its pushes. */
const RUNS_PER_PULL_REQUEST = 4;

const UNTRUSTED_TRIGGER =
  "zizmor: ignore[dangerous-triggers] workflow_run runs only the default branch's code here";

/** @param stepPerWave Gives each wave a step of its own. */
export function loopWorkflow(blueprint: Blueprint, design: Design, stepPerWave = false): string {
  const { loop, prefix } = blueprint;
  const { reach, grants } = design;
  const on = eventsOf(loop, prefix);
  const text = workflowText({
    name: workflowName(loop.name),
    on,
    permissions: {},
    concurrency: {
      group: `${expression('github.workflow')}-${expression('github.ref')}`,
      // Only on a pull request does a newer run make the older one pointless.
      'cancel-in-progress':
        reach.pullRequests && (!reach.others || expression("github.event_name == 'pull_request'")),
    },
    jobs: {
      loop: loopJob(blueprint, design, stepPerWave ? wavesOf(loop) : 1),
      publish: grants.publish && publishJob(blueprint, design, grants.publish),
    },
  });
  return on.workflow_run ? text.replace(/^on:$/m, `on: # ${UNTRUSTED_TRIGGER}`) : text;
}

const wavesOf = ({ nodes }: Loop): number =>
  Math.max(...[...graphOf(nodes).values()].map(({ wave }) => wave)) + 1;

function minutesFor({ rails }: Loop): number {
  return Math.min(Math.ceil(rails.maxWallMinutes ?? USUAL_MINUTES - 5) + 5, MOST_MINUTES);
}

function loopJob(blueprint: Blueprint, design: Design, waves: number): Mapping {
  const { loop } = blueprint;
  const { reach, grants } = design;
  const ids =
    waves === 1 ? ['loop'] : Array.from({ length: waves }, (_, index) => `wave-${index + 1}`);

  const runs = ids.map((id, index) => {
    const isLast = index === waves - 1;
    return {
      name:
        waves === 1 ? 'Run the loop' : `Wave ${index + 1}${isLast ? ', and on to the end' : ''}`,
      id,
      if: index === 0 ? undefined : expression(`steps.wave-${index}.outputs.cause == 'max-waves'`),
      uses: actionOf(blueprint),
      with: { ...runInputs(blueprint, design), 'max-waves': isLast ? undefined : 1 },
      env: secretVariables(loop),
    };
  });
  const lastResult = ids
    .map((id) => `steps.${id}.outputs.result`)
    .reverse()
    .join(' || ');
  return {
    if: conditionOf(loop),
    'runs-on': RUNNER,
    'timeout-minutes': minutesFor(loop) + SPARE_MINUTES,
    environment: ENVIRONMENT,
    permissions: permissionsOf(grants.loop),
    outputs: grants.publish && { result: expression(lastResult) },
    steps: [
      ...checkOutAction(blueprint, reach),
      checkOutWork(blueprint, reach),
      ...installTools(blueprint),
      ...setUp(blueprint),
      ...runs,
    ],
  };
}

function runInputs(blueprint: Blueprint, { reach, grants }: Design): Mapping {
  const { loop, loopfile } = blueprint;
  const hasForm = reach.others && Object.keys(loop.inputs).length > 0;
  return {
    'working-directory': workingDirectory(blueprint),
    loopfile: literal(loopfile),
    inputs: hasForm ? expression('toJSON(inputs)') : undefined,
    ...(grants.publish && { check: false, comment: false, 'fail-on': 'never' }),
    'pr-budget-usd': reach.pullRequests
      ? RUNS_PER_PULL_REQUEST * loop.rails.maxCostUsd || undefined
      : undefined,
    'time-limit-minutes': minutesFor(loop),
    'ledger-key': secret(LEDGER_KEY),
  };
}

/** Runs none of the repository's code and restores no cache, so it can hold a token that writes. */
function publishJob(blueprint: Blueprint, design: Design, grants: Grant[]): Mapping {
  const inputs = {
    command: 'publish',
    result: expression('needs.loop.outputs.result'),
    deliver: deliverInput(design),
    'ledger-key': secret(LEDGER_KEY),
  };
  return {
    needs: 'loop',
    if: expression("always() && needs.loop.result != 'skipped'"),
    'runs-on': RUNNER,
    'timeout-minutes': 10,
    environment: ENVIRONMENT,
    permissions: permissionsOf(grants),
    steps: [
      ...checkOutAction(blueprint, design.reach),
      { name: 'Report and deliver', uses: actionOf(blueprint), with: inputs },
    ],
  };
}

function deliverInput(design: Design): string | undefined {
  const [first, second] = deliveriesOf(design);
  return first && second
    ? expression(`github.event_name == 'pull_request' && '${first}' || '${second}'`)
    : first;
}
