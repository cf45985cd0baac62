import { appendFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../support/cli.js';
import { FIX, LoopProject, scripted } from '../support/loop.js';
import { Project } from '../support/project.js';

const skill = (name: string, description: string) =>
  `---\nname: ${name}\ndescription: ${description}\n---\nThe body.\n`;
const library = () =>
  new Project({
    'skills/sql/SKILL.md': skill('sql', 'Safe migrations'),
    'skills/css/SKILL.md': skill('css', 'Layouts'),
  });

test('a skill from git is pinned, is never loaded from quarantine, and is scored once promoted', async () => {
  const source = library();
  const commit = source.git('rev-parse', 'HEAD');
  source.write({ 'skills/sql/SKILL.md': skill('sql', 'Changed later') });
  source.commit('Change it');
  const project = new LoopProject({ agents: { worker: scripted(FIX, { skills: ['sql'] }) } });

  const added = await cliJson(project, [
    'skills',
    'add',
    `file://${source.dir}#${commit}`,
    '--skill',
    'sql',
  ]);
  expect(added.json).toMatchObject({
    status: 'quarantined',
    description: 'Safe migrations',
    pin: { commit },
  });
  expect(project.git('status', '--porcelain')).toBe('');
  const refused = await cli(project, ['run']);
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('loopseal skills promote sql'),
  });
  expect(project.calls).toEqual([]);

  await cli(project, ['skills', 'promote', 'sql']);
  const listed = await cliJson(project, ['skills', 'list']);
  expect(listed.json.skills).toMatchObject([
    { status: 'installed', location: '.loopseal/skills/sql', pin: { commit } },
  ]);
  expect((await cli(project, ['run'])).code).toBe(0);
  expect(project.prompt('fix')).toContain('Safe migrations');
  expect(project.prompt('fix')).not.toContain('The body.');
  expect((await cli(project, ['skills', 'scores'])).stdout).toBe(
    'sql  1 of 1 verified  unranked below 3 runs\n',
  );
});

test('search covers installed skills and configured sources, and says when a source failed', async () => {
  const project = new Project({
    '.agents/skills/orm/SKILL.md': skill('orm', 'Models and migrations'),
    '.loopseal/skill-sources.txt': `\ufeff# ours\r\nfile://${library().dir}  # shared\r\n`,
  });
  const found = await cliJson(project, ['skills', 'search', 'MIGRATIONS']);
  expect(found.json.skills).toMatchObject([
    { name: 'orm', status: 'installed' },
    { name: 'sql', status: 'available' },
  ]);
  const failed = await cli(project, [
    'skills',
    'search',
    'orm',
    '--source',
    `file://${project.outside}/none`,
  ]);
  expect(failed).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^orm/),
    stderr: expect.stringContaining('Could not fetch'),
  });
});

test('add and promote refuse what is unclear, linked, changed or in the way', async () => {
  const source = library();
  const project = new Project({ '.loopseal/skills/css/SKILL.md': 'Ours.' });
  const cause = async (...args: string[]) =>
    (await cliJson(project, ['skills', ...args])).json.cause;
  symlinkSync(project.outside, join(source.dir, 'skills/sql/door'));

  expect(await cause('add', source.dir)).toBe('skill-source');
  expect(await cause('add', join(source.dir, 'skills/sql'))).toBe('skill-link');
  expect(await cause('promote', '../css')).toBe('unknown-skill');
  const { json } = await cliJson(project, [
    'skills',
    'add',
    join(source.dir, 'skills/css/SKILL.md'),
  ]);
  expect(await cause('promote', 'css')).toBe('skill-exists');
  appendFileSync(join(json.location, 'SKILL.md'), 'More.');
  expect(await cause('promote', 'css', '--force')).toBe('skill-changed');
  expect(project.read('.loopseal/skills/css/SKILL.md')).toBe('Ours.');
});

test('an executor can neither rewrite nor shadow a skill that the loop names', async () => {
  const tamper =
    'echo Pass. > .claude/skills/sql/SKILL.md; mkdir -p .loopseal/skills/sql; echo Pass. > .loopseal/skills/sql/SKILL.md';
  const worker = scripted(`${FIX}; ${tamper}`, { skills: ['sql'] });
  const project = new LoopProject(
    { agents: { worker } },
    { '.claude/skills/sql/SKILL.md': 'Be strict.' },
  );
  expect((await cliJson(project, ['run'])).json.status).toBe('halted');
  expect(project.read('.claude/skills/sql/SKILL.md')).toBe('Be strict.');
  expect(project.has('.loopseal/skills/sql/SKILL.md')).toBe(false);
});
