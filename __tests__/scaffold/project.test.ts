import { expect, test } from '@jest/globals';
import { detectCommands } from '../../src/scaffold/project.js';
import { Project, type Files } from '../support/project.js';

const NPM = '{ "scripts": { "test": "jest" } }';
const UNITTEST = 'import unittest\nclass T(unittest.TestCase): pass\n';

test.each<[string, Files, test?: string, setup?: string]>([
  ['npm with a lockfile', { 'package.json': NPM, 'package-lock.json': '' }, 'npm test', 'npm ci'],
  ['a manifest with a byte-order mark', { 'package.json': `\ufeff${NPM}` }, 'npm test', undefined],
  [
    'pnpm',
    { 'package.json': NPM, 'pnpm-lock.yaml': '' },
    'pnpm test',
    'pnpm install --frozen-lockfile',
  ],
  [
    "npm's placeholder script, in a Go project",
    { 'package.json': '{"scripts":{"test":"echo Error: no test specified"}}', 'go.mod': '' },
    'go test ./...',
    'go mod download',
  ],
  [
    'pytest',
    { 'requirements.txt': '', 'tests/test_a.py': '' },
    'python3 -m pytest',
    'python3 -m pip install -r requirements.txt pytest',
  ],
  [
    'unittest in a plain folder',
    { 'tests/test_a.py': UNITTEST },
    'python3 -m unittest discover -s tests',
    undefined,
  ],
  [
    'unittest cases under pytest',
    { 'test_a.py': UNITTEST, 'pytest.ini': '' },
    'python3 -m pytest',
    'python3 -m pip install pytest',
  ],
  ['uv', { 'pyproject.toml': '', 'uv.lock': '' }, 'uv run python -m pytest', 'uv sync --locked'],
  [
    'Rust with a Python script',
    { 'Cargo.toml': '', 'requirements.txt': '' },
    'cargo test',
    'cargo fetch',
  ],
  ['a Makefile', { Makefile: 'all:\r\ntest: all\r\n' }, 'make test', undefined],
  ['a broken manifest', { 'package.json': 'null, {' }, undefined, undefined],
  ['nothing', {}, undefined, undefined],
])('detects %s', (_, files, command, setup) => {
  const { dir } = new Project(files, { git: false });
  expect(detectCommands(dir)).toEqual(command && { test: command, setup });
});
