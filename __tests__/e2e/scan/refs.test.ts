import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../../support/cli.js';
import { Project } from '../../support/project.js';
import { lines } from '../../support/scan.js';

const project = new Project(
  {
    'cart.py': lines(
      'class Cart:',
      '    def pay(self):',
      '        a = total()',
      '        return total() + subtotal()',
    ),
    'tests/test_cart.py': lines('def test_total():', '    assert total()'),
    'README.md': 'Call `total()`.\n',
  },
  { git: false },
);

test('groups uses by symbol, and splits source, tests and documents', async () => {
  const { json } = await cliJson(project, ['refs', 'total', '--limit', '1']);
  expect(json).toMatchObject({
    total: 4,
    source: {
      total: 2,
      shown: 1,
      omitted: 1,
      groups: [{ symbol: 'Cart.pay', matches: [{ line: 3, before: ['    def pay(self):'] }] }],
    },
    tests: { total: 1, groups: [{ path: 'tests/test_cart.py', symbol: 'test_total' }] },
    documents: { total: 1 },
  });
});

test('takes the text as it is, and matches inside names when asked', async () => {
  const { stdout } = await cli(project, ['refs', 'total(', '--substring', '-C', '0']);
  expect(stdout).toContain('  tests/test_cart.py, in test_total\n       1: def test_total():\n');
  expect(stdout).toContain('"total(" is on 5 lines: 2 in source, 2 in tests, 1 in documents.');
});

test('says what was searched when nothing matches', async () => {
  const { code, stdout } = await cli(project, ['refs', 'discount']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Searched 3 files.*\nNo match is evidence, not permission to delete/);
});
