import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { edited, lines, scanProject, TOKEN } from '../support/scan.js';

const SWALLOWS = 'try { a(); } catch {}\n';
const statuses = ({ checks }) =>
  Object.fromEntries(checks.map(({ name, status }) => [name, status]));

test('an advisory check fails only when the settings say so', async () => {
  const scanWith = (settings: string) =>
    scanProject(edited({ '.loopseal/scan.yml': settings }, { 'a.js': SWALLOWS }));
  expect(await scanWith('')).toMatchObject({ status: 'pass', findings: [{ advisory: true }] });
  expect(await scanWith('checks: { errors: fail }')).toMatchObject({ status: 'fail' });
  expect(await scanWith('checks: { errors: off }')).toMatchObject({ status: 'pass', findings: [] });
});

test('a change cannot loosen its own scan', async () => {
  const edits = {
    'a.js': "import 'nowhere';",
    '.loopseal/scan.yml': 'exclude: [a.js]',
    '.loopseal/suppressions.yml':
      'suppressions: [{ check: imports, path: a.js, reason: Trust me }]',
  };
  expect((await scanProject(edited({}, edits))).status).toBe('fail');
});

test.each(['app/(café)', 'app/(cafe\u0301)/**', '/app', './app/'])(
  '%s names a folder',
  async (path) => {
    const suppressions = `suppressions: [{ check: imports, path: '${path}', reason: Provided }]`;
    const project = edited(
      { '.loopseal/suppressions.yml': suppressions },
      { 'app/(café)/a.js': "import 'one';", 'apple.js': "import 'two';" },
    );
    const { findings } = await scanProject(project, { checks: ['imports'] });
    expect(findings.map(({ subject }) => subject)).toEqual(['two']);
  },
);

test('a negated glob exempts nothing', async () => {
  const settings = { '.loopseal/scan.yml': "{ exclude: ['!b.js'], allow_imports: ['!b'] }" };
  const project = edited(settings, { 'a.js': "import 'a';" });
  expect((await scanProject(project, { checks: ['imports'] })).status).toBe('fail');
});

test('a negated glob takes files back out of those that are excluded', async () => {
  const settings = { '.loopseal/scan.yml': "exclude: [vendor, '!vendor/ours']" };
  const edits = { 'vendor/a.js': "import 'a';", 'vendor/ours/b.js': "import 'b';" };
  const { findings } = await scanProject(edited(settings, edits), { checks: ['imports'] });
  expect(findings.map(({ path }) => path)).toEqual(['vendor/ours/b.js']);
});

test('a file that is too large or is not text leaves its checks incomplete', async () => {
  const edits = {
    'big.js': '// padding\n'.repeat(100_000),
    'huge.csv': Buffer.alloc(9 * 1024 * 1024, 'a,'),
    'wide.py': Buffer.from('a = 1\n', 'utf16le'),
  };
  const result = await scanProject(edited({}, edits), { checks: ['syntax', 'secrets'] });
  expect(result.status).toBe('incomplete');
  expect(result.checks).toMatchObject([
    { covered: [], incomplete: [{ path: 'big.js' }, { path: 'wide.py' }] },
    {
      covered: ['big.js', 'wide.py'],
      incomplete: [{ path: 'huge.csv', reason: 'is over the limit of 8 MB' }],
    },
  ]);
});

test('a search that fails is incomplete, and does not pass for want of matches', async () => {
  const project = edited(
    { 'a.js': 'export const a = 1;', 'b.js': "import { a } from './a.js';" },
    { 'a.js': '' },
  );
  const blob = project.git('rev-parse', 'HEAD:b.js');
  const to = project.git('rev-parse', `${project.commit('Remove a')}^{tree}`);
  rmSync(join(project.dir, 'b.js'));
  rmSync(join(project.dir, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  const from = project.git('rev-parse', 'HEAD~^{tree}');
  expect(statuses(await scanProject(project, { from, to }))).toMatchObject({
    syntax: 'pass',
    deletions: 'incomplete',
  });
});

test('lists other languages as not covered, still searches them for secrets, and follows no link', async () => {
  const project = edited({}, { 'a.rb': `TOKEN = '${TOKEN}'`, 'notes.md': 'Notes' });
  symlinkSync('a.rb', join(project.dir, 'link.js'));
  expect((await scanProject(project, { checks: ['syntax', 'secrets'] })).checks).toMatchObject([
    { status: 'pass', covered: [], notCovered: ['a.rb'] },
    { status: 'fail', covered: ['a.rb', 'notes.md'], notCovered: [] },
  ]);
});

test('keeps to changed lines, but not for damage that shows elsewhere', async () => {
  const old = lines("import 'old';", 'export const a = 1;');
  const project = edited(
    { 'a.js': old, 'b.js': "import { a } from './a.js';" },
    { 'a.js': lines("import 'old';", "import 'new';") },
  );
  const { findings } = await scanProject(project, { lines: 'changed' });
  expect(findings.map(({ subject }) => subject)).toEqual(['new', 'a']);
});

test('no mangled source or manifest crashes it', async () => {
  const words =
    `import from export require use mod package class def fn func try catch except for a b.c ./a self crate super module exports static * { } ( ) [ ] = => ; : :: . , ' " / \\ # \0 é`.split(
      ' ',
    );
  const text = fc
    .array(fc.constantFrom(...words, ' ', '\n', '\n  '), { maxLength: 30, size: 'max' })
    .map((parts) => parts.join(' '));
  const names = [
    'a.ts',
    'b.js',
    'a.py',
    '__init__.py',
    'a.go',
    'A.java',
    'lib.rs',
    'package.json',
    'tsconfig.json',
    'go.mod',
    'Cargo.toml',
  ];
  const paths = Array.from({ length: 15 }, (_, n) => names.map((name) => `p${n}/${name}`)).flat();
  const files = (seed: number) =>
    Object.fromEntries(
      fc.sample(text, { seed, numRuns: paths.length }).map((content, n) => [paths[n], content]),
    );
  const result = await scanProject(edited(files(1), files(2)));
  expect(statuses(result).syntax).toBe('fail');
});
