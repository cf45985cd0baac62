import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { BUNDLE } from '../support/cli.js';
import { Project, tempDir } from '../support/project.js';
import { realTool } from '../support/real-tools.js';

const npm = (...args: string[]) =>
  execFileSync('npm', args, { encoding: 'utf8', stdio: 'pipe' }).trim();

function demoStatus(command: string, ...args: string[]) {
  const { dir, env } = new Project({}, { git: false });
  return JSON.parse(
    execFileSync(command, [...args, 'demo', '--json'], {
      cwd: dir,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }),
  ).status;
}

function packed() {
  const folder = tempDir();
  return join(folder, npm('pack', '--silent', '--pack-destination', folder));
}

test.each([
  ['a packed tarball', packed],
  ['a git URL', () => `git+file://${resolve('.')}`],
])('the demo runs after a global install from %s', (_source, source) => {
  const prefix = tempDir();
  npm('install', '--global', '--prefix', prefix, source());
  expect(demoStatus(join(prefix, 'bin/loopseal'))).toBe('verified');
});

test('the demo runs on Node 24, as GitHub runs the bundle', () => {
  expect(demoStatus(realTool('node'), BUNDLE)).toBe('verified');
});
