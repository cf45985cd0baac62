import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { AGENT_CLIS } from '../../src/agents/cli/facts.js';
import { Project } from '../support/project.js';
import { realTool } from '../support/real-tools.js';

describe.each(readdirSync('templates/workflows'))('%s', (name) => {
  const text = readFileSync(`templates/workflows/${name}`, 'utf8');

  test.each([
    ['actionlint', []],
    ['zizmor', ['--offline', '--quiet', '.']],
  ] as const)('passes %s', (linter, args) => {
    const { dir, env } = new Project({
      [`.github/workflows/${name}`]: text,
      '.github/actions/loopseal/action.yml': readFileSync('action.yml'),
      '.github/actions/loopseal/dist/index.js': '',
    });
    const { status, stdout, stderr } = spawnSync(realTool(linter), args, {
      cwd: dir,
      env,
      encoding: 'utf8',
    });
    expect({ status, said: status === 0 ? '' : stdout + stderr }).toEqual({ status: 0, said: '' });
  });

  test('grants nothing by default, and has a concurrency group', () => {
    expect(parse(text)).toMatchObject({
      permissions: {},
      concurrency: { group: expect.any(String) },
    });
    expect(parse(text).permissions).toEqual({});
  });

  test('installs only the versions of agents that the adapters are tested with', () => {
    const tested = Object.values(AGENT_CLIS).map((cli) => `${cli.npmPackage}@${cli.version}`);
    const installed = text.match(/(?<=npm install -g )\S+/g) ?? [];
    expect(tested).toEqual(expect.arrayContaining(installed));
  });
});
