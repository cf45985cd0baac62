import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { APPROVE, costs, FIX, FIX_AND_TEST, LoopProject, scripted } from '../../support/loop.js';

/** Fails differently each time, so that no stall ends the run first. */
const flounder = `${costs(0.4)}; echo "attempt $CALL" > answer.txt`;

test.each([
  ['max-iterations', { max_iterations: 2 }, ['--max-iterations', '3']],
  ['max-cost', { max_iterations: 9, max_cost_usd: 1 }, ['--max-cost-usd', '1.3']],
  ['max-tokens', { max_iterations: 9, max_tokens: 200 }, ['--max-tokens', '300']],
])('%s holds over a resume until it is raised', async (cause, rails, raise) => {
  const project = new LoopProject({ agents: { worker: scripted(flounder) }, rails });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'halted',
    cause,
    iterations: 2,
    costUsd: 0.8,
  });
  expect((await cliJson(project, ['resume'])).json).toMatchObject({ cause, costUsd: 0.8 });
  expect((await cliJson(project, ['resume', ...raise])).json).toMatchObject({
    cause,
    iterations: 3,
    costUsd: 1.2,
  });
});

test('parallel calls start only where their reservations fit', async () => {
  const project = new LoopProject({
    agents: { reviewer: scripted(`${costs(0.4)}; ${APPROVE}`, { reserve_usd: 0.4 }) },
    graph: { review: { role: 'critic', agent: 'reviewer', panel: 4 } },
    rails: { max_cost_usd: 1 },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({ cause: 'max-cost', costUsd: 0.8 });
});

test('the working time ends a call that is in flight, and charges its reservation', async () => {
  const project = new LoopProject({
    agents: { worker: scripted('sleep 600') },
    rails: { max_wall_minutes: 0.05 },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    cause: 'max-wall-time',
    costUsd: 0,
    estimatedCostUsd: 1,
  });
});

test('three identical failures halt a loop with no stall_after', async () => {
  const project = new LoopProject({
    agents: { worker: scripted('true') },
    rails: { max_iterations: 9 },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    cause: 'stalled',
    iterations: 3,
    replans: 0,
  });
});

test('a tester that times out has not passed', async () => {
  const graph = {
    ...FIX_AND_TEST,
    test: { ...FIX_AND_TEST.test, run: 'trap "exit 0" TERM; sleep 600', timeout_ms: 200 },
  };
  const project = new LoopProject({
    agents: { worker: scripted(FIX) },
    graph,
    rails: { max_iterations: 1 },
  });
  expect((await cliJson(project, ['run'])).json.verdicts[0].status).toBe('fail');
});

test('a rate limit backs off, then falls back, then pauses without using an iteration', async () => {
  const project = new LoopProject({
    agents: {
      worker: scripted('exit 75', { fallback: 'spare' }),
      spare: scripted(`[ $CALL -gt 6 ] || exit 75; ${FIX}`),
    },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'paused',
    cause: 'rate-limit',
    estimatedCostUsd: 0,
  });
  expect((await cliJson(project, ['resume'])).json).toMatchObject({
    status: 'verified',
    iterations: 1,
  });
});

test('failed work does not go to the fallback', async () => {
  const project = new LoopProject({
    agents: { worker: scripted('exit 1', { fallback: 'spare' }), spare: scripted(FIX) },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'halted',
    filesChanged: [],
  });
});
