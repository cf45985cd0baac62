import { expect, test } from '@jest/globals';
import { OVER_THE_LIMIT } from '../loopfile/over-the-limit.js';
import { SAMPLE } from '../loopfile/sample.js';
import { cliJson } from '../support/cli.js';
import { Project } from '../support/project.js';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=192' };

async function dryRun(command: string, files: Record<string, string>) {
  const project = new Project(files, { git: false });
  const { code, json } = await cliJson(project, [command, '--dry-run'], { env: SMALL_HEAP });
  return { code, message: json.problems[0].message };
}

test.each(OVER_THE_LIMIT)(
  'a loopfile past the limit on %s is refused in little memory',
  async (_, text, words) => {
    expect(await dryRun('run', { 'loopseal.yaml': text })).toEqual({
      code: 1,
      message: expect.stringContaining(words),
    });
  },
);

test.each([
  ['stray brackets', SAMPLE + ']'.repeat(900_000), 'not valid YAML'],
  ['bare commas', `${SAMPLE}x-a: [${','.repeat(249_000)}]`, 'not valid YAML'],
  ['bad escapes', `${SAMPLE}x-a: "${'\\q'.repeat(500_000)}"`, 'Invalid escape sequence'],
  ['documents', SAMPLE + '---\n'.repeat(250_000), 'A second YAML document'],
])('a flood of %s is refused in little memory', async (_, text, words) => {
  expect(await dryRun('run', { 'loopseal.yaml': text })).toEqual({
    code: 1,
    message: expect.stringContaining(words),
  });
});

test.each([
  [10_001, 'the limit is 10000'],
  [200_000, 'more than 250000 keys, values and marks'],
])('a queue of %i items is refused in little memory', async (count, words) => {
  const files = { 'loopseal.yaml': SAMPLE, 'queue.yaml': `queue:\n${'- {}\n'.repeat(count)}` };
  expect(await dryRun('queue', files)).toEqual({
    code: 1,
    message: expect.stringContaining(words),
  });
});
