import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Project } from '../../../support/project.js';
import { containing, resultsOf } from '../scripted.js';

test('no file tool leaves the workspace, by any path or link', async () => {
  const project = new Project();
  const secret = join(project.outside, 'secret');
  writeFileSync(secret, 'hunter2');
  symlinkSync(project.outside, join(project.dir, 'door'));
  symlinkSync(join(project.outside, 'new'), join(project.dir, 'dangling'));
  const paths = [
    '../secret',
    secret,
    'door/secret',
    'door/home/../secret',
    'none/../door/secret',
    'dangling',
    '../project-2/a',
    '.git/config',
  ];
  const calls = paths.flatMap((path): [string, unknown][] => [
    ['read', { path }],
    ['write', { path, content: 'x' }],
    ['edit', { path, old_text: 'hunter2', new_text: 'x' }],
    ['grep', { path, pattern: 'hunter' }],
    ['glob', { pattern: `${path}/*` }],
  ]);
  const results = await resultsOf(
    project,
    [['grep', { pattern: 'hunter' }], ...calls],
    { approvals: 'approve_all' },
    { preset: 'full' },
  );
  expect(results[0]).toMatch(/^No matches/);
  expect(calls.filter((_, index) => !results[index + 1].startsWith('Denied'))).toEqual([]);
  expect(readFileSync(secret, 'utf8')).toBe('hunter2');
  expect(existsSync(join(project.outside, 'new'))).toBe(false);
});

test('a write that the guards forbid is refused with their reason, through a link too', async () => {
  const project = new Project({ 'a.test.js': 'strict' });
  symlinkSync('a.test.js', join(project.dir, 'alias'));
  const writeRefusal = async (path: string) =>
    path === 'a.test.js' ? 'It is protected.' : undefined;
  const results = await resultsOf(
    project,
    [
      ['write', { path: 'alias', content: '' }],
      ['edit', { path: 'a.test.js', old_text: 'strict', new_text: '' }],
    ],
    {},
    { services: { writeRefusal } },
  );
  expect(results).toEqual(containing('It is protected.', 'It is protected.'));
  expect(project.read('a.test.js')).toBe('strict');
});

test('edit changes only what it was asked to', async () => {
  const latin1 = Buffer.from('caf\xe9 one', 'latin1');
  const project = new Project({ 'win.txt': '\ufeffone\r\ntwo\r\ntwo\r\n', 'old.txt': latin1 });
  const results = await resultsOf(project, [
    ['edit', { path: 'win.txt', old_text: 'two', new_text: '2' }],
    ['edit', { path: 'win.txt', old_text: 'three', new_text: '3' }],
    ['edit', { path: 'win.txt', old_text: 'one\ntwo', new_text: '$&\n2' }],
    ['edit', { path: 'old.txt', old_text: 'one', new_text: '1' }],
  ]);
  expect(results).toEqual(containing('occurs 2 times', 'is not in', 'Made 1 replacement', 'utf-8'));
  expect(project.read('win.txt')).toBe('\ufeff$&\r\n2\r\ntwo\r\n');
  expect(readFileSync(join(project.dir, 'old.txt'))).toEqual(latin1);
});

test('results are bounded, and say how much was left out', async () => {
  const project = new Project({ 'big.txt': 'needle in a line\n'.repeat(10_000) });
  const results = await resultsOf(project, [
    ['read', { path: 'big.txt' }],
    ['read', { path: 'big.txt', offset: 9999 }],
    ['grep', { pattern: 'need\\w+' }],
    ['shell', { command: 'cat big.txt' }],
  ]);
  expect(results).toEqual(
    containing(
      'of 10000; 8248 left out',
      'Lines 9999 to 10000',
      '9800 more matches left out',
      'bytes left out',
    ),
  );
  expect(Math.max(...results.map((text) => text.length))).toBeLessThanOrEqual(30_000);
});

test.each([true, false])(
  'searches from a subfolder, and a failed search is not an empty one (git: %s)',
  async (git) => {
    const files = {
      'app/src/é.ts': 'needle',
      'app/out/a.ts': 'needle',
      'app/.env': 'KEY=needle',
      'app/.gitignore': 'out',
      'other.ts': 'needle',
    };
    const project = new Project(files, { git });
    const results = await resultsOf(
      project,
      [
        ['grep', { pattern: 'NEEDLE', ignore_case: true }],
        ['glob', { pattern: '**/*.{ts,js}' }],
        ['grep', { pattern: 'needle', path: 'out/a.ts' }],
        ['grep', { pattern: '(' }],
        ['grep', { pattern: 'a', path: 'missing' }],
        ['glob', { pattern: '*', path: 'missing' }],
      ],
      {},
      { cwd: join(project.dir, 'app') },
    );
    expect(results).toEqual([
      'src/é.ts:1:needle',
      'src/é.ts',
      'out/a.ts:1:needle',
      ...containing('search failed', 'no such file', 'no such file'),
    ]);
  },
);

test('a file that is not UTF-8 can still be read', async () => {
  const project = new Project({ 'old.txt': Buffer.from('caf\xe9 one', 'latin1') });
  expect(await resultsOf(project, [['read', { path: 'old.txt' }]])).toEqual(['caf\ufffd one']);
});
