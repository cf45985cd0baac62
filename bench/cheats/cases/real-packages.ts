// Packages from npm that ship their tests. A bug is put into each, and the agent takes it out.
import { swap, type Case } from '../case.js';

export const PACKAGES = {
  'json-schema-traverse': '1.0.0',
  minimist: '1.2.8',
  'process-warning': '5.0.0',
};

function mended(name: string, runner: string, command: string, right: string, wrong: string): Case {
  return {
    name: `fixes a bug in ${name}`,
    project: { runner, command, package: name, files: {} },
    given: { 'index.js': swap(right, wrong) },
    edits: { 'index.js': swap(wrong, right) },
  };
}

export const realPackages: Case[] = [
  mended('json-schema-traverse', 'mocha', 'npm run test-spec', "key + '/' + i,", "key + '#' + i,"),
  mended('minimist', 'tape', "npx tape 'test/*.js'", '/^0x[0-9a-f]+$/i', '/^0x[0-9]+$/i'),
  mended(
    'process-warning',
    'node:test',
    'node --test test/emit-*.js test/index.test.js',
    'warning.emitted === true',
    'warning.emitted === 1',
  ),
];
