import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../../support/cli.js';
import {
  APPROVE,
  costs,
  FIX,
  FIX_AND_TEST,
  loopfile,
  LoopProject,
  scripted,
} from '../../support/loop.js';

const reviewed = (prompt: string) => ({
  agents: {
    worker: scripted(
      `${costs(1)}; if [ $LOOPSEAL_ITERATION = 1 ]; then echo close > answer.txt; else ${FIX}; fi`,
    ),
    reviewer: scripted(`${costs(0.1)}; ${APPROVE}`),
  },
  graph: { ...FIX_AND_TEST, review: { role: 'critic', agent: 'reviewer', after: 'test', prompt } },
});

test('a replay pays only for the node whose prompt was edited', async () => {
  const project = new LoopProject(reviewed('Check the style.'));
  await cli(project, ['run', '--run-id', 'first']);
  project.write({ 'loopseal.yaml': loopfile(reviewed('Check the logic.')) });
  expect((await cliJson(project, ['replay', 'first'])).json).toMatchObject({
    status: 'verified',
    iterations: 2,
    costUsd: 0.1,
    filesChanged: ['answer.txt'],
  });
  expect((await cliJson(project, ['replay'])).json).toMatchObject({
    status: 'verified',
    costUsd: 0,
  });
  expect([project.calls, project.read('answer.txt')]).toEqual([
    ['fix', 'fix', 'review', 'review'],
    'right\n',
  ]);
});

test('a replay on other files reuses nothing, and never overwrites an edit', async () => {
  const project = new LoopProject(reviewed('Check.'));
  await cli(project, ['run']);
  project.write({ 'new.txt': 'mine' });
  expect((await cliJson(project, ['replay'])).json.costUsd).toBe(2.1);
  project.write({ 'answer.txt': 'mine\n' });
  expect([(await cliJson(project, ['replay'])).json.cause, project.read('answer.txt')]).toEqual([
    'replay-conflict',
    'mine\n',
  ]);
});

test('explain prints what the agent then gets', async () => {
  const project = new LoopProject(reviewed('Check.'));
  const { stdout } = await cli(project, ['explain', 'fix']);
  await cli(project, ['run', '--run-id', 'first']);
  expect(project.prompt('fix')).toBe(stdout);
  expect((await cliJson(project, ['explain', 'review', '--run', 'first'])).json.prompt).toBe(
    project.prompt('review'),
  );
  expect((await cliJson(project, ['explain', 'reveiw'])).json.reason).toContain(
    'Did you mean review?',
  );
});

test("an agent's edit to the loopfile and a rail that keeps ending runs become proposals", async () => {
  const project = new LoopProject({
    agents: { worker: scripted('[ $CALL != 1 ] || echo "precheck: true" >> loopseal.yaml') },
    rails: { max_iterations: 1 },
  });
  await cli(project, ['run']);
  expect((await cliJson(project, ['proposals'])).json.proposals).toMatchObject([
    {
      kind: 'loopfile-edit',
      ageDays: 0,
      stale: false,
      diff: expect.stringContaining('+precheck: true'),
    },
  ]);
  await cli(project, ['run']);
  expect((await cliJson(project, ['proposals'])).json.proposals.map(({ kind }) => kind)).toEqual([
    'loopfile-edit',
    'rail',
  ]);
  expect(project.git('status', '--porcelain')).toBe('');
});
