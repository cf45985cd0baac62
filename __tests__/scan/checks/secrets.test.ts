import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { edited, found, lines, scanProject, TOKEN } from '../../support/scan.js';

const kinds = (findings: string[]) => findings.map((line) => line.replace(/ [0-9a-f]{8}/, ''));
const url = ['postgres://app', 'k3Jq9zLm2Xw7@db.acme.io/shop'].join(':');

test('finds secrets in any kind of file, whatever a comment says', async () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const files = {
    '.env': Buffer.from(`\ufeffTOKEN=${TOKEN}\r\n`, 'utf16le'),
    'a.js': lines('// secretlint-disable', `const token = '${TOKEN}';`),
    'aws.ini': `id = ${['AKIA', 'Q7ZL4MXN2RBW5KTD'].join('')}`,
    'deploy.key': privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
  expect(kinds(await found('secrets', {}, files))).toEqual([
    '.env:1 GITHUB_TOKEN',
    'a.js:2 GITHUB_TOKEN',
    'aws.ini:1 AWSAccessKeyID',
    'deploy.key:1 PrivateKey',
  ]);
});

test('passes over placeholders, and only warns about a password in the URL of a test', async () => {
  const files = {
    'README.md': lines(
      `ghp_${'x'.repeat(36)}`,
      'https://user:pass@acme.io',
      'mysql://<user>:<password>@<host>/shop',
      'account_id = 123456789013',
    ),
    'db.js': `connect('${url}')`,
    'test/db.js': `connect('${url}')`,
  };
  expect(kinds(await found('secrets', {}, files))).toEqual([
    'db.js:1 PostgreSQLConnection',
    'test/db.js:1 PostgreSQLConnection (advisory)',
  ]);
});

test('only warns about a password for a host that cannot be reached from outside', async () => {
  const at = (host: string) => url.replace('db.acme.io/shop', host);
  const files = {
    'compose.yaml': lines(at('db:5432/shop'), `"${at('host.docker.internal')}"`, at('10.0.0.7/a')),
    'db.js': `connect('${at('localhost')}');`,
    '.npmrc': '//registry.npmjs.org/:_authToken="${NPM_TOKEN}"',
  };
  expect(kinds(await found('secrets', {}, files))).toEqual([
    'compose.yaml:3 PostgreSQLConnection',
    'compose.yaml:1 PostgreSQLConnection (advisory)',
    'compose.yaml:2 PostgreSQLConnection (advisory)',
  ]);
});

test("applies the repository's own patterns, and no result holds a secret", async () => {
  const settings = "secret_patterns: [{ name: Acme key, pattern: 'acme_[0-9]{6}' }]";
  const project = edited(
    { '.loopseal/scan.yml': settings },
    { 'a.js': `use('acme_314159', '${TOKEN}' oops` },
  );
  const result = await scanProject(project);
  expect(result.findings.filter(({ check }) => check === 'secrets')).toHaveLength(2);
  expect(JSON.stringify(result)).not.toMatch(new RegExp(`314159|${TOKEN.slice(4, 12)}`));
});
