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

/** The environment of a test run that will be compared with another. */
export function forCensus(env: Env): Env {
  return {
    ...env,
    // Python would take bytecode from the first run for an edit of the same size in the same second.
    PYTHONDONTWRITEBYTECODE: '1',
    // These runners name their passing tests only when asked to.
    PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} -rfEpxX`.trim(),
    GOFLAGS: `${env.GOFLAGS ?? ''} -v`.trim(),
  };
}
