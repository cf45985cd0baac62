import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { projectNotes } from '../../src/agents/briefing.js';
import { Project } from '../support/project.js';

test('each folder gives its AGENTS.md, or else its CLAUDE.md, from the top down', () => {
  const { dir } = new Project(
    { 'AGENTS.md': 'Top.', 'CLAUDE.md': 'Unused.', 'app/CLAUDE.md': 'x'.repeat(1e6) },
    { git: false },
  );
  const notes = projectNotes({ root: dir, cwd: join(dir, 'app') });
  expect(notes).toMatch(/AGENTS\.md:\nTop\.[^]*app\/CLAUDE\.md:\nx+\n\[… \d+ bytes left out/);
  expect(notes).not.toContain('Unused.');
});

test('a link out of the checkout is not followed', () => {
  const { dir, outside } = new Project({}, { git: false });
  writeFileSync(join(outside, 'AGENTS.md'), 'A secret.');
  symlinkSync(join(outside, 'AGENTS.md'), join(dir, 'AGENTS.md'));
  expect(projectNotes({ root: dir, cwd: dir })).toBe('');
});
