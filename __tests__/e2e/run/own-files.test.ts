import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { BUNDLE, cliJson } from '../../support/cli.js';
import { FIX, LoopProject, scripted } from '../../support/loop.js';

// Only Linux shows a process what the rest of its pipeline writes.
const LOGGING = ['> run.log', ...(process.platform === 'linux' ? ['| cat | tee run.log'] : [])];

test.each(LOGGING)('the log of `run %s` is no part of the work, and stays whole', (logging) => {
  const project = new LoopProject({ scope: ['answer.txt'], agents: { worker: scripted(FIX) } });
  spawnSync('sh', ['-c', `node "${BUNDLE}" run --json ${logging}`], {
    cwd: project.dir,
    env: project.env,
  });
  expect(JSON.parse(project.read('run.log'))).toMatchObject({
    status: 'verified',
    iterations: 1,
    filesChanged: ['answer.txt'],
  });
});

test('uncommitted work that an agent throws away is named, and can be had back', async () => {
  const project = new LoopProject(
    { agents: { worker: scripted(`git reset -q --hard; git clean -qf; ${FIX}`) } },
    { 'edited.txt': 'committed' },
  );
  project.write({ 'edited.txt': 'mine', 'new.txt': 'mine too' });
  const { json } = await cliJson(project, ['run']);
  expect(json.gaps).toEqual([
    { node: 'workspace', gap: expect.stringContaining('edited.txt, new.txt were discarded') },
  ]);
  const snapshots = json.journal.replace('ledger.jsonl', 'git');
  expect(project.git('--git-dir', snapshots, 'show', `${json.baseTree}:new.txt`)).toBe('mine too');
});

test('an agent that commits its work has thrown nothing away', async () => {
  const commit = 'git -c user.name=Agent -c user.email=agent@example.com commit -qam Fix';
  const project = new LoopProject({ agents: { worker: scripted(`${FIX}; ${commit}`) } });
  project.write({ 'answer.txt': 'my own attempt' });
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
});
