import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../../support/cli.js';
import { Project } from '../../support/project.js';
import { edited, lines, TOKEN } from '../../support/scan.js';

const subjects = async (project: Project, ...flags: string[]) =>
  (await cliJson(project, ['scan', ...flags])).json.findings.map(({ subject }) => subject);

test('reports uncommitted faults, prints no secret, and leaves the repository alone', async () => {
  const project = edited(
    { 'old.js': "import 'old';" },
    { 'a.js': lines("import 'nowhere';", `use('${TOKEN}');`) },
  );
  const { code, stdout } = await cli(project, ['scan']);
  expect(code).toBe(2);
  expect(stdout).toMatch(/^a\.js:1 \[imports\] "nowhere".*\na\.js:2 \[secrets\]/);
  expect(stdout).toContain('The scan of 1 file failed: 2 findings.');
  expect(stdout).not.toContain(TOKEN);
  expect(project.git('status', '--porcelain')).toBe('?? a.js');
});

test('chooses what to look at', async () => {
  const project = new Project({ 'lib/old.js': lines("import 'one';", "import 'two';") });
  project.git('checkout', '-qb', 'work');
  project.write({ 'a.js': "import 'branch';\n" });
  project.commit('Work');
  expect(await cli(project, ['scan'])).toMatchObject({
    code: 0,
    stdout: 'There are no changed files to scan.\n',
  });
  expect(await subjects(project, '--base', 'main')).toEqual(['branch']);
  expect(await subjects(project, '--all', 'lib')).toEqual(['one', 'two']);
  expect(await subjects(project, 'a.js')).toEqual(['branch']);
  expect(await subjects(project, '--changed-lines', 'lib/old.js:2-2')).toEqual(['two']);
  expect((await cliJson(project, ['scan', '--all', '--limit', '1'])).json).toMatchObject({
    total: 3,
    shown: 1,
    omitted: 2,
  });
});

test('scans a diff whether or not it is applied', async () => {
  const project = edited(
    { 'a.js': "import 'old';\n" },
    { 'a.js': "import 'old';\nimport 'new';\n" },
  );
  project.write({ '../change.diff': `${project.git('diff')}\n` });
  expect(await subjects(project, '--diff', '../change.diff', '--diff-only')).toEqual(['new']);
  project.git('checkout', '.');
  expect(await subjects(project, '--diff', '../change.diff')).toEqual(['old', 'new']);
  expect(project.read('a.js')).toBe("import 'old';\n");
});

test.each(['-U3', '-U0'])('knows whether a %s diff that only removes is applied', async (size) => {
  const kept = 'export const a = 1;\n';
  const project = edited(
    { 'a.js': `${kept}export const b = 2;\n`, 'b.js': "import { b } from './a.js';" },
    { 'a.js': kept },
  );
  project.write({ '../change.diff': `${project.git('diff', size)}\n` });
  expect(await subjects(project, '--diff', '../change.diff')).toEqual(['b']);
  project.git('checkout', '.');
  expect(await subjects(project, '--diff', '../change.diff')).toEqual(['b']);
});

test('a baseline and a suppression outlive moved lines, and accept nothing new', async () => {
  const debt = (name: string) => `function ${name}() { try { a(); } catch {} }\n`;
  const project = new Project({
    'a.js': debt('old') + debt('allowed'),
    '.loopseal/scan.yml': 'checks: { errors: fail }',
    '.loopseal/suppressions.yml':
      'suppressions: [{ check: errors, path: "*.js", symbol: allowed, reason: Best effort }]',
  });
  expect((await cli(project, ['scan', '--all', '--baseline-write'])).code).toBe(0);
  project.write({ 'a.js': debt('fresh') + debt('allowed') + debt('old') });
  const { json } = await cliJson(project, ['scan', '--new-only']);
  expect(json).toMatchObject({
    findings: [{ symbol: 'fresh' }],
    accepted: { baselined: 1, suppressed: 1 },
  });
});

test('writes SARIF that the 2.1.0 schema accepts', async () => {
  // The schema and the version of ajv that reads its draft.
  const fromSarif = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
  const schema = JSON.parse(
    readFileSync(fromSarif.resolve('./schemas/sarif-2.1.0-rtm.5.json'), 'utf8'),
  );
  const validate = new (fromSarif('ajv'))({
    schemaId: 'auto',
    validateSchema: false,
    meta: false,
  }).compile(schema);

  const edits = {
    'my src/é.js': "function a() { try { require(b); } catch {} }\nimport 'b';",
    'wide.py': Buffer.from('a', 'utf16le'),
  };
  const sarif = JSON.parse((await cli(edited({}, edits), ['scan', '--format', 'sarif'])).stdout);
  validate(sarif);
  expect(validate.errors).toBeNull();
  expect(sarif.runs[0]).toMatchObject({
    results: [
      { ruleId: 'imports', level: 'error' },
      { ruleId: 'errors', level: 'warning' },
    ],
    invocations: [{ executionSuccessful: false }],
  });
  expect(validate({ ...sarif, runs: [{ results: [] }] })).toBe(false);
});

test.each([
  [['--checks', 'import'], 'Did you mean imports?'],
  [['--changed-lines', 'a.js:9-2'], 'such as src/a.ts:10-20'],
  [['--changed-lines', 'b.js:1-2'], 'There is no b.js'],
  [['--base', 'nope'], 'There is no commit "nope"'],
  [['--diff', 'a.js'], 'Give a unified diff'],
  [['--diff', '.'], 'Give --diff a patch file'],
  [['--changed-lines', 'a.js:5-9'], 'a.js has only 1 line'],
])('refuses %j', async (flags, message) => {
  const { code, stderr } = await cli(new Project({ 'a.js': 'a();' }), ['scan', ...flags]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});
