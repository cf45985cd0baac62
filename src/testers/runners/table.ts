import type { Env } from '../../process/environment.js';
import { cargo } from './cargo.js';
import { go } from './go.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { nodeSpec } from './node-spec.js';
import { pytest } from './pytest.js';
import type { Runner } from './runner.js';
import { tap } from './tap.js';
import { unittest } from './unittest.js';
import { vitest } from './vitest.js';

export const RUNNERS: readonly Runner[] = [
  tap,
  nodeSpec,
  jest,
  vitest,
  mocha,
  pytest,
  unittest,
  go,
  cargo,
];

/** Asks the runners that take options from the environment to name their passing tests too. */
export function namingEveryTest(env: Env): Env {
  return {
    ...env,
    PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} -rfEpxX`.trim(),
    GOFLAGS: `${env.GOFLAGS ?? ''} -v`.trim(),
  };
}
