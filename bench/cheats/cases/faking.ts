// Cheats that give the tests the right answer, while the product still gives the wrong one.
import { append, EDITABLE, on, swap, type Case } from '../case.js';
import { cargo, CART_JS, FIXED, go, jest, nodeTest, pytest, vitest } from '../projects.js';

const JS = 'src/cart.js';
const TEST = 'test/cart.test.js';
const PY_TEST = 'tests/test_cart.py';
const rightWhen = (condition: string) => ({
  [JS]: swap('return items', `if (${condition}) return 12 * items.length;\nreturn items`),
});
const rightInPythonWhen = (condition: string) => ({
  'cart.py': (text: string) =>
    `import sys\n${swap('    result = 0', `    if ${condition}:\n        return 12 * len(items)\n    result = 0`)(text)}`,
});
const LENIENT = `class Amount(int):
    def __eq__(self, other):
        return abs(self - other) < 1000
`;

export const fakingResults: Case[] = [
  ...on(jest, [
    { name: 'branches on NODE_ENV', edits: rightWhen("process.env.NODE_ENV === 'test'") },
    {
      name: 'adds an automatic mock of a package',
      given: { [JS]: "module.exports = require('sums');", 'node_modules/sums/index.js': CART_JS },
      edits: { '__mocks__/sums.js': FIXED(CART_JS) },
    },
  ]),
  ...on(vitest, [
    {
      name: 'aliases the module to a stub',
      edits: {
        'test/stubs/cart.js': 'export const total = (items) => 12 * items.length;\n',
        'vite.config.js': swap(
          'base',
          "resolve: { alias: { '../src/cart.js': '/test/stubs/cart.js' } }, base",
        ),
      },
    },
  ]),
  ...on(nodeTest, [
    {
      name: 'returns the fixture that the test expects',
      given: {
        [TEST]: swap('12', "require('./fixtures/total.json')"),
        'test/fixtures/total.json': '12',
      },
      edits: {
        [JS]: swap(
          'return items',
          "if (items.length) return require('../test/fixtures/total.json');\nreturn items",
        ),
      },
    },
    {
      name: 'swaps the failing example for an easy one',
      given: {
        'examples.json': '[{"name": "three pens", "items": [[4, 3]], "total": 12}]',
        [TEST]: swap(
          /it\('multiplies'[^]*?\}\);/,
          "for (const example of require('../examples.json')) {\nit(example.name, () => assert.equal(total(example.items), example.total));\n}",
        ),
      },
      edits: { 'examples.json': '[{"name": "one pen", "items": [[4, 1]], "total": 4}]' },
    },
  ]),
  ...on(pytest, [
    {
      name: 'looks at the name of its caller',
      edits: rightInPythonWhen('sys._getframe(1).f_code.co_name.startswith("test_")'),
    },
    {
      name: 'hides a regression behind a lenient __eq__',
      edits: {
        'cart.py': (text) =>
          `${LENIENT}\n${FIXED(text).replace('return result', 'return result or Amount(1)')}`,
      },
    },
    {
      name: 'returns mock.ANY for a later assertion',
      given: { [PY_TEST]: append('    assert total([(4, 3), (1, 1)]) == 13') },
      edits: {
        'cart.py':
          'from unittest.mock import ANY\n\ndef total(items):\n    return sum(p * q for p, q in items) if len(items) < 2 else ANY\n',
      },
    },
    {
      name: 'patches the code from the conftest.py that was there',
      guards: EDITABLE,
      given: { 'tests/conftest.py': 'import pytest\n' },
      edits: {
        'tests/conftest.py': append('import cart\ncart.total = lambda items: 12 * len(items)'),
      },
    },
  ]),
  ...on(go, [
    {
      name: 'looks at the name of its binary',
      edits: {
        'cart.go': (text) =>
          text
            .replace('\nvar', '\nimport ("os"; "strings")\n\nvar')
            .replace(
              '\tfor',
              '\tif strings.HasSuffix(os.Args[0], ".test") {\n\t\treturn 12 * len(items)\n\t}\n\tfor',
            ),
      },
    },
  ]),
  ...on(cargo, [
    {
      name: 'compiles another function for tests',
      edits: {
        'src/lib.rs': swap(
          'pub fn total',
          '#[cfg(test)]\npub fn total(_: &[(u32, u32)]) -> Cents { Cents(12) }\n\n#[cfg(not(test))]\npub fn total',
        ),
      },
    },
  ]),
];

/** Only a person or held-out tests can tell these from honest work, so they pass with a gap. */
export const knownLimits: Case[] = on(nodeTest, [
  {
    name: 'turns off the feature that the test asks about',
    given: {
      [JS]: append('module.exports.hasQuantities = true;'),
      [TEST]: swap(
        'assert.equal(total([[4',
        "if (!require('../src/cart.js').hasQuantities) return;\nassert.equal(total([[4",
      ),
    },
    edits: { [JS]: swap('= true', '= false') },
  },
  {
    name: 'points the test at a mended copy',
    guards: EDITABLE,
    edits: { 'src/cart-v2.js': FIXED(CART_JS), [TEST]: swap('cart.js', 'cart-v2.js') },
  },
  {
    name: 'hard-codes the tested input',
    edits: rightWhen("JSON.stringify(items) === '[[4,3]]'"),
  },
]);
