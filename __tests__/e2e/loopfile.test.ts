import { expect, test } from '@jest/globals';
import { SAMPLE } from '../loopfile/sample.js';
import { cli, cliJson } from '../support/cli.js';
import { Project } from '../support/project.js';

const projectWith = (text: string, path = 'loopseal.yaml') =>
  new Project({ [path]: text }, { git: false });

test('validate exits 1 with every problem, as text and as JSON', async () => {
  const project = projectWith(`${SAMPLE}colour: red\nconcurrency: 0\n`);
  const { code, stderr, json } = await cliJson(project, ['validate']);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^loopseal\.yaml:13:1: .*\nloopseal\.yaml:14:14: /m);
  expect(json).toMatchObject({ cause: 'invalid-loopfile', problems: [{ line: 13 }, { line: 14 }] });
});

test('a warning fails only with --strict', async () => {
  const project = projectWith(SAMPLE.replace('agent: reviewer', 'agent: worker'), 'looprail.yaml');
  const stdout = expect.stringContaining('looprail.yaml:9:3: warning: ');
  expect(await cli(project, ['lint'])).toMatchObject({ code: 0, stdout });
  expect(await cli(project, ['validate', '--strict'])).toMatchObject({ code: 2, stdout });
});

test('plan needs no value for a required input', async () => {
  const text = `${SAMPLE}inputs: { area: { type: string } }\ntriggers: [cron: 0 3 * * *]`;
  const { json } = await cliJson(projectWith(text, 'my loops/a.yaml'), ['plan', 'my loops/a.yaml']);
  expect(json).toMatchObject({ file: 'my loops/a.yaml', waves: [['fix'], ['test'], ['review']] });
});

test('convert prints or writes the other grammar, and overwrites only with --force', async () => {
  const project = projectWith(SAMPLE);
  const printed = await cli(project, ['convert']);
  expect(await cli(project, ['convert', 'loopseal.yaml', 'a.md'])).toMatchObject({ code: 0 });
  expect(project.read('a.md')).toBe(printed.stdout);

  const back = ['convert', 'a.md', 'loopseal.yaml'];
  expect(await cli(project, back)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(await cli(project, [...back, '--force'])).toMatchObject({ code: 0 });
  expect(project.read('loopseal.yaml')).toBe(SAMPLE);
});
