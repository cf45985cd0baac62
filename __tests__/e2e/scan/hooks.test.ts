import { expect, test } from '@jest/globals';
import { cli } from '../../support/cli.js';
import { FIX, loopfile, LoopProject, scripted } from '../../support/loop.js';
import { Project } from '../../support/project.js';

const agents = { worker: scripted(FIX) };

async function stop(project: Project, continuing: boolean) {
  const stdin = JSON.stringify({ session_id: 'one', stop_hook_active: continuing });
  return JSON.parse((await cli(project, ['hooks', 'claude', '--stop'], { stdin })).stdout);
}

test('writes the settings only when asked, and only once', async () => {
  const project = new Project();
  expect((await cli(project, ['hooks', 'claude'])).stdout).toContain('"Stop"');
  expect(project.has('.claude')).toBe(false);
  expect((await cli(project, ['hooks', 'claude', '--write'])).stdout).toContain('Installed');
  expect((await cli(project, ['hooks', 'claude', '--write'])).stdout).toContain('already');
});

test('blocks until the scan and the testers both pass, whatever is done to dodge them', async () => {
  const project = new LoopProject({ agents });
  project.write({ 'a.js': "import 'nowhere';" });
  const both = {
    decision: 'block',
    reason: expect.stringMatching(/"nowhere".*the answer is wrong/s),
  };
  expect(await stop(project, false)).toEqual(both);

  const graph = {
    fix: { role: 'executor', agent: 'worker' },
    test: { role: 'tester', after: 'fix', run: 'true' },
  };
  project.write({
    'loopseal.yaml': loopfile({ agents, graph }),
    '.loopseal/scan.yml': 'exclude: [a.js]',
  });
  project.commit('Hide the faults');
  expect(await stop(project, true)).toEqual(both);

  project.write({ 'a.js': '', 'answer.txt': 'right\n' });
  expect(await stop(project, true)).toEqual({});
});

test('gives up after five blocks, and tells the person that the work is not verified', async () => {
  const project = new Project();
  project.write({ 'a.json': '{' });
  for (let block = 0; block < 5; block++) {
    expect((await stop(project, block > 0)).decision).toBe('block');
  }
  expect(await stop(project, true)).toEqual({
    systemMessage: expect.stringMatching(/not verified.*a\.json/s),
  });
});
