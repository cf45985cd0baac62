import { expect, test } from '@jest/globals';
import { ChildEnvironments } from '../../src/process/environment.js';
import { redactor } from '../../src/text/redact.js';

const ORDINARY = { PATH: '/bin', HTTPS_PROXY: 'http://127.0.0.1:1', GITHUB_SHA: 'abc' };
const environments = new ChildEnvironments(
  {
    ...ORDINARY,
    GITHUB_TOKEN: 'dummy-github-token',
    REMOTE: 'https://x:dummy-github-token@example.com',
    GITHUB_ENV: '/file',
    INPUT_GOAL: 'goal',
    ACTIONS_RUNTIME_TOKEN: 'dummy-runtime-token',
    ANTHROPIC_API_KEY: 'dummy-anthropic-key',
    OPENAI_API_KEY: 'dummy-openai-key',
    DATABASE: 'dummy "database" url',
  },
  [{ DB: '$DATABASE', SEARCH: '$PATH' }],
);

test('a child gets no credential that is not its own', () => {
  expect(environments.for()).toEqual(ORDINARY);
  expect(environments.for({}, ['openai'])).toEqual({
    ...ORDINARY,
    OPENAI_API_KEY: 'dummy-openai-key',
  });
  expect(environments.for({ DB: '$DATABASE', PRICE: '$5' })).toEqual({
    ...ORDINARY,
    DB: 'dummy "database" url',
    PRICE: '$5',
  });
});

test.each([
  ['$GITHUB_TOKEN', 'never get'],
  ['$REMOTE', 'never get'],
  ['$UNSET', 'is not set'],
])('reading %s is refused', (value, message) =>
  expect(() => environments.for({ X: value })).toThrow(message),
);

test('secrets are redacted in their usual spellings', () => {
  const spellings = [
    'dummy-github-token',
    btoa('dummy-anthropic-key').replace(/=/g, ''),
    JSON.stringify('dummy "database" url'),
    '/bin',
  ];
  expect(spellings.map(redactor(environments.secrets()))).toEqual(['***', '***', '"***"', '/bin']);
});
