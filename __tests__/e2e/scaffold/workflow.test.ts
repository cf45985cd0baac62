import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../../support/cli.js';
import { FIX, loopfile, LoopProject, scripted } from '../../support/loop.js';

const WORKFLOW = '.github/workflows/loopseal.yml';
const CLAUDE = { agents: { worker: { adapter: 'claude-code' } } };

test('--check finds drift, and the flags that made the workflow need not be typed again', async () => {
  const project = new LoopProject(CLAUDE);
  const check = async () => (await cli(project, ['workflow', '--check'])).code;
  expect(await check()).toBe(2);
  await cli(project, ['schedule', '--uses', 'o/r@v1', '--steps']);
  project.write({ [WORKFLOW]: project.read(WORKFLOW).replaceAll('\n', '\r\n') });
  expect(await check()).toBe(0);

  project.write({ 'loopseal.yaml': loopfile({ agents: { worker: { adapter: 'gemini' } } }) });
  expect(await check()).toBe(2);
  expect((await cli(project, ['workflow'])).code).toBe(0);
  expect(project.read(WORKFLOW)).toMatch(/uses: o\/r@v1[^]*max-waves[^]*GEMINI_API_KEY/);

  project.write({ [WORKFLOW]: `${project.read(WORKFLOW)}# Mine.\n` });
  expect((await cliJson(project, ['workflow'])).json.cause).toBe('exists');
  expect((await cli(project, ['workflow', '--force'])).code).toBe(0);
});

test("vendoring replaces an older bundle's files, and the copy runs", async () => {
  const old = '.github/actions/loopseal/dist/old.js';
  const project = new LoopProject(CLAUDE, { [old]: '', 'package.json': '{ "type": "commonjs" }' });
  await cli(project, ['workflow', '--vendor']);
  expect(project.has(old)).toBe(false);
  const copy = ['.github/actions/loopseal/dist/index.js', 'workflow', '--check'];
  expect(spawnSync(process.execPath, copy, { cwd: project.dir, env: project.env }).status).toBe(0);
});

test('the line from --crontab runs the loop, and nothing is written', async () => {
  const project = new LoopProject({
    agents: { worker: scripted(FIX) },
    triggers: [{ interval: '2m' }],
  });
  const { stdout } = await cli(project, ['workflow', '--crontab']);
  expect([stdout.slice(0, 12), project.has('.github')]).toEqual(['*/2 * * * * ', false]);
  const { status } = spawnSync('/bin/sh', ['-c', stdout.slice(12)], {
    cwd: project.outside,
    env: { ...project.env, PATH: '' },
  });
  expect([status, project.read('answer.txt')]).toEqual([0, 'right\n']);
});

test("permissions gives each job's grants, and an agent's preset in each role", async () => {
  const graph = {
    fix: { role: 'executor', agent: 'worker' },
    review: { role: 'critic', agent: 'worker', of: 'fix' },
  };
  const project = new LoopProject({ ...CLAUDE, graph, triggers: ['pull_request'] });
  const { json } = await cliJson(project, ['permissions']);
  expect(json.github.publish).toContainEqual(
    expect.objectContaining({ scope: 'contents', access: 'write' }),
  );
  expect(json).toMatchObject({
    secrets: ['ANTHROPIC_API_KEY'],
    agents: [
      { preset: 'safe', nodes: ['fix'] },
      { preset: 'read-only', nodes: ['review'] },
    ],
  });
  expect((await cli(project, ['permissions', '--deliver', 'patch'])).stdout).not.toContain(
    'contents: write',
  );
});
