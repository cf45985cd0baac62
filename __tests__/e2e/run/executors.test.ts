import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { LoopProject, scripted } from '../../support/loop.js';

const LIST = { 'list.txt': 'one\ntwo\nthree\nfour\nfive\n', 'old.txt': 'old' };
const replace = (from: string, to: string) =>
  `sed 's/${from}/${to}/' list.txt > next && mv next list.txt`;
/** Holds each first call until both have begun, which only isolated executors can do. */
const MEET = 'until [ "$(sort -u "$OUTSIDE/calls" | wc -l)" -ge 2 ]; do sleep 0.05; done';

function pair(left: string, right: string, isolated: boolean, keys = {}) {
  const graph = {
    left: { role: 'executor', agent: 'left', isolated },
    right: { role: 'executor', agent: 'right', isolated },
    test: { role: 'tester', after: ['left', 'right'], run: 'true' },
  };
  return new LoopProject(
    { agents: { left: scripted(left), right: scripted(right) }, graph, ...keys },
    { ...LIST, '.gitignore': 'installed' },
  );
}

test('two executors that rewrite one file take turns', async () => {
  const slowly = (line: string) =>
    `was=$(cat list.txt); sleep 0.2; printf '%s\\n${line}\\n' "$was" > list.txt`;
  const project = pair(slowly('left'), slowly('right'), false);
  expect((await cliJson(project, ['run'])).code).toBe(0);
  expect(project.read('list.txt')).toBe(`${LIST['list.txt']}left\nright\n`);
});

test('isolated executors run together after setup, and are merged with their deletions', async () => {
  const project = pair(
    `${MEET}; test -e installed && ${replace('one', '1')}`,
    `${MEET}; ${replace('five', '5')}; rm old.txt`,
    true,
    { setup: 'touch installed' },
  );
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 1,
    filesChanged: ['list.txt', 'old.txt'],
  });
  expect([project.read('list.txt'), project.has('old.txt')]).toEqual([
    '1\ntwo\nthree\nfour\n5\n',
    false,
  ]);
});

test('a conflict is fed back, and loses neither edit', async () => {
  const project = pair(
    `${MEET}; ${replace('two', 'two left')}`,
    `${MEET}; ${replace('two', 'two right')}`,
    true,
  );
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 2,
  });
  expect(project.read('list.txt')).toMatch(/two (left right|right left)\n/);
  expect(project.prompt(project.calls[2], 2)).toContain('conflicts');
});

test('a failure reruns only the executor that it concerns', async () => {
  const project = new LoopProject({
    agents: { worker: scripted('echo $CALL > $LOOPSEAL_NODE.txt') },
    graph: {
      design: { role: 'executor', agent: 'worker' },
      build: { role: 'executor', agent: 'worker', after: 'design' },
      test: { role: 'tester', after: 'build', run: 'grep -qx 2 build.txt' },
    },
  });
  expect((await cliJson(project, ['run'])).code).toBe(0);
  expect(project.calls).toEqual(['design', 'build', 'build']);
});

test('scope undoes only what lies outside it, even without git', async () => {
  const project = new LoopProject(
    {
      scope: ['src/**'],
      agents: {
        worker: scripted('echo new > src/a.txt; [ $CALL != 1 ] || echo stray > stray.txt'),
      },
      graph: {
        fix: { role: 'executor', agent: 'worker' },
        test: { role: 'tester', after: 'fix', run: 'echo junk > coverage.txt' },
      },
    },
    { 'src/a.txt': 'old' },
    { git: false },
  );
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 2,
    filesChanged: ['src/a.txt'],
  });
  expect([project.has('stray.txt'), project.has('coverage.txt')]).toEqual([false, false]);
});
