import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseLoop } from '../../src/loopfile/parse.js';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : [])),
);

const examples = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(yaml|markdown)\n(.*?)^```$/gms)]
    .filter(([, , text]) => /^name:/m.test(text) && /^graph:/m.test(text))
    .map(([, language, text]) => ({ page, path: `example.${language}`, text })),
);

test.each(examples)('a loopfile in $page is valid', async ({ path, text }) => {
  const read = async () => 'The text of a rubric or an agent file.';
  expect((await parseLoop(text, { path, read })).problems).toEqual([]);
});

test('the reference page matches the schemas', () => {
  const args = ['--import', 'tsx', 'scripts/loopfile-reference.ts', '--check'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ status: 0 });
});
