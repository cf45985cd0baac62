import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { APPROVE, FIX, FIX_AND_TEST, LoopProject, scripted } from '../../support/loop.js';

const REJECT = 'echo "VERDICT: fail"; echo "EVIDENCE: too vague"';
const plan = { role: 'planner', agent: 'planner', rounds: 1 };
const doubt = { role: 'critic', agent: 'reviewer', of: 'plan' };
const work = (after: string) => ({ ...FIX_AND_TEST, fix: { ...FIX_AND_TEST.fix, after } });
const agents = (reviewer: string, worker = FIX) => ({
  planner: scripted('echo "plan $CALL"'),
  reviewer: scripted(reviewer),
  worker: scripted(worker),
});

test('work waits for a plan that its critic accepts, and a failure does not redo the plan', async () => {
  const project = new LoopProject({
    agents: agents(
      `if [ $CALL = 1 ]; then ${REJECT}; else ${APPROVE}; fi`,
      `[ $CALL = 1 ] || ${FIX}`,
    ),
    graph: { plan, doubt, ...work('plan') },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 2,
  });
  expect(project.calls).toEqual(['plan', 'doubt', 'plan', 'doubt', 'fix', 'fix']);
  expect(project.prompt('plan', 2)).toContain('too vague');
  expect(project.prompt('fix', 2)).toContain('plan 2');
});

test('a plan that is still rejected halts the run', async () => {
  const project = new LoopProject({
    agents: agents(REJECT),
    graph: { plan, doubt, ...work('doubt') },
  });
  expect((await cliJson(project, ['run'])).json.cause).toBe('plan-rejected');
  expect(project.calls).not.toContain('fix');
});

test('a plan that is still rejected goes to a gate with the objections', async () => {
  const project = new LoopProject({
    agents: agents(REJECT),
    graph: { plan, doubt, approve: { role: 'gate', after: 'doubt' }, ...work('approve') },
  });
  const parked = await cliJson(project, ['run']);
  expect([parked.json.status, parked.stderr]).toEqual([
    'parked',
    expect.stringMatching(/plan 2[^]*too vague/),
  ]);
  expect((await cliJson(project, ['resume', '--approve'])).json).toMatchObject({
    status: 'verified',
    gaps: [{ node: 'doubt' }],
  });
});

test('a stall starts again from the planner, and halts at the limit', async () => {
  const project = new LoopProject({
    agents: agents(APPROVE, 'true'),
    graph: { plan, ...work('plan') },
    rails: { max_iterations: 9, stall_after: 2 },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    cause: 'stalled',
    iterations: 4,
    replans: 1,
  });
  expect(project.calls).toEqual(['plan', 'fix', 'fix', 'plan', 'fix', 'fix']);
  expect(project.prompt('plan', 2)).toContain('change your approach');
});

test('a generated graph is corrected, joins only after its gate, and survives a resume', async () => {
  const graph = (role: string) =>
    `graph: { build: { role: ${role}, agent: worker }, prove: { role: tester, after: build, run: grep -qx right answer.txt } }`;
  const project = new LoopProject({
    agents: {
      planner: scripted(
        `if [ $CALL = 1 ]; then echo '${graph('exector')}'; else echo '${graph('executor')}'; fi`,
      ),
      worker: scripted(FIX),
    },
    graph: { plan: { ...plan, generates: 'graph' }, approve: { role: 'gate', after: 'plan' } },
  });
  expect((await cliJson(project, ['run'])).json.status).toBe('parked');
  expect([project.calls, project.prompt('plan', 2)]).toEqual([
    ['plan', 'plan'],
    expect.stringContaining('exector'),
  ]);
  expect((await cliJson(project, ['resume', '--approve', '--max-waves', '2'])).json.status).toBe(
    'paused',
  );
  expect((await cliJson(project, ['resume'])).json).toMatchObject({
    status: 'verified',
    filesChanged: ['answer.txt'],
  });
  expect(project.calls).toEqual(['plan', 'plan', 'build']);
});
