import { Refusal } from '../../errors/refusal.js';
import type { Command, Loop } from '../../loopfile/loop.js';
import { referencedName } from '../../process/environment.js';
import { VENDOR_DIR } from './action-source.js';
import type { Grant } from './design.js';
import type { Reach } from './events.js';
import { installsOf, secretIn, secretsOf } from './needs.js';
import { expression, noted, type Mapping } from './yaml.js';

/** With a vendored action the project is checked out beside it, so that no agent can change it. */
const WORK_DIR = 'work';

export const RUNNER = 'ubuntu-latest';
/** Where a repository can limit who gets the secrets. GitHub creates it on first use. */
export const ENVIRONMENT = 'loopseal';

/** What a workflow is made from. */
export interface Blueprint {
  loop: Loop;
  /** From the working directory. */
  loopfile: string;
  /** From the repository's root to the working directory. */
  prefix: string;
  /** Unset, the action is vendored. */
  uses?: string;
  setup?: Pick<Command, 'run' | 'env'>;
}

export const secret = (name: string): string => expression(`secrets.${name}`);

export function secretVariables(loop: Loop): Mapping | undefined {
  const names = secretsOf(loop);
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, secret(name)]))
    : undefined;
}

export const actionOf = ({ uses }: Blueprint): string => uses ?? `./${VENDOR_DIR}`;

export function permissionsOf(grants: Grant[]): Mapping {
  return Object.fromEntries(
    grants.map(({ scope, access, reason }) => [scope, noted(access, reason)]),
  );
}

export function workingDirectory({ uses, prefix }: Blueprint): string | undefined {
  return literal(`${uses ? '' : `${WORK_DIR}/`}${prefix}`.replace(/\/$/, '')) || undefined;
}

export function checkOut(name: string, inputs: Mapping): Mapping {
  const uses = noted('actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd', 'v6.0.2');
  return { name, uses, with: { ...inputs, 'persist-credentials': false } };
}

function refOf(side: 'base' | 'head', { pullRequests, others }: Reach): string | undefined {
  return pullRequests
    ? expression(`github.event.pull_request.${side}.sha${others ? ' || github.sha' : ''}`)
    : undefined;
}

/** From the base, because a pull request's own copy of the action is code that nobody has reviewed. */
export function checkOutAction({ uses }: Blueprint, reach: Reach): Mapping[] {
  if (uses) return [];
  const inputs = {
    ref: refOf('base', reach),
    'sparse-checkout': `/${VENDOR_DIR}/`,
    'sparse-checkout-cone-mode': false,
  };
  return [checkOut(`Check out loopseal${reach.pullRequests ? ' from the base' : ''}`, inputs)];
}

export function checkOutWork({ uses }: Blueprint, reach: Reach): Mapping {
  return checkOut('Check out the work', {
    ref: refOf('head', reach),
    path: uses ? undefined : WORK_DIR,
  });
}

export function installTools({ loop, setup }: Blueprint): Mapping[] {
  const tests = loop.nodes.flatMap((node) => (node.role === 'tester' ? (node.run ?? []) : []));
  const lines = installsOf(loop, setup ? [setup.run, ...tests] : tests);
  return lines.length > 0
    ? [{ name: 'Install the agents and tools', run: `${lines.join('\n')}\n` }]
    : [];
}

export function setUp(blueprint: Blueprint): Mapping[] {
  if (!blueprint.setup) return [];
  const { run, env } = blueprint.setup;
  const variables = Object.entries(env).map(([key, value]) => {
    const name = secretIn(value);
    return [key, name ? secret(name) : referencedName(value) ? undefined : literal(value)] as const;
  });
  return [
    {
      name: 'Set up the project',
      'working-directory': workingDirectory(blueprint),
      run: literal(run),
      env: variables.length > 0 ? Object.fromEntries(variables) : undefined,
    },
  ];
}

/** Text from the loopfile must not become an expression, which could read any secret. */
export function literal(text: string): string {
  if (!text.includes('${{')) return text;
  throw new Refusal(
    'expression',
    `GitHub would evaluate the \${{ in "${text}". Read the value from a variable instead, as $NAME in an \`env\`.`,
  );
}
