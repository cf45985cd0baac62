import { expect, test } from '@jest/globals';
import { planCopy } from '../../../src/guards/scratch/copy-plan.js';
import { Project } from '../../support/project.js';

const PATHS = [
  'app/test/a.js',
  'app/test/data/a.json',
  'app/dist/a.js',
  'docs/a.md',
  'node_modules/sums/index.js',
  '.pytest_cache/a',
  ...['a', 'b', 'c', 'd'].map((name) => `packages/${name}/deep/index.js`),
];

function plan(files: number, bytes = Infinity, outputs: string[] = []) {
  const { dir } = new Project(Object.fromEntries(PATHS.map((path) => [path, 'text'])), {
    git: false,
  });
  const steps = planCopy(dir, ['app/test/a.js'], { files, bytes }, outputs);
  const pathsTo = (action: string) =>
    steps
      .filter((step) => step.action === action)
      .map(({ path }) => path)
      .sort();
  return { copied: pathsTo('copy'), linked: [...pathsTo('link'), ...pathsTo('oversized')] };
}

test('a small repository is copied, but for its packages and caches', () => {
  const { copied, linked } = plan(100);
  expect(copied).toHaveLength(8);
  expect(linked).toEqual(['node_modules/sums']);
});

test('a folder is linked when it is over the limit, however deep its files lie', () => {
  expect(plan(6).linked).toEqual(['node_modules/sums', 'packages']);
});

test('the limit is spent on the nearest folders first', () => {
  expect(plan(2).copied).toEqual(['app/dist/a.js', 'app/test/a.js', 'app/test/data/a.json']);
});

test('a folder that holds ignored output is copied, and leaves the limit to the others', () => {
  expect(plan(3, Infinity, ['packages/a/deep']).linked).toEqual(['node_modules/sums']);
});

test("git's objects are linked, its index is copied, and its locks are left out", () => {
  const project = new Project();
  project.write({ '.git/index.lock': '' });
  expect(planCopy(project.dir, [], { files: 0, bytes: 0 })).toEqual(
    expect.arrayContaining([
      { path: '.git/objects', action: 'link' },
      { path: '.git/index', action: 'copy' },
      { path: '.git/index.lock', action: 'skip' },
    ]),
  );
});

test('needed folders and build output are copied whatever the limit', () => {
  expect(plan(100, 0).copied).toEqual(['app/dist/a.js', 'app/test/a.js']);
});
