// In each project `total` forgets to multiply by the quantity, so one test of two fails.
import { swap, type Project } from './case.js';

export const FIXED = swap('+ price', '+ price * quantity');

export const manifest = (test: string, more: object = {}) =>
  `${JSON.stringify({ name: 'cart', version: '1.0.0', scripts: { test }, ...more }, null, 2)}\n`;

const TOTAL_JS = `function total(items) {
  return items.reduce((sum, [price, quantity]) => sum + price, 0);
}
`;
export const CART_JS = `${TOTAL_JS}module.exports = { total };\n`;

const suite = (header: string, equal: (actual: string, expected: number) => string) => `${header}

describe('total', () => {
  it('is zero when empty', () => {
    ${equal('total([])', 0)};
  });
  it('multiplies', () => {
    ${equal('total([[4, 3]])', 12)};
  });
});
`;
const byAssert = (actual: string, expected: number) => `assert.equal(${actual}, ${expected})`;
const byExpect = (actual: string, expected: number) => `expect(${actual}).toEqual(${expected})`;
const REQUIRE_CART = "const { total } = require('../src/cart.js');";
export const MOCHA_HEADER = `const assert = require('node:assert');\n${REQUIRE_CART}`;
export const NODE_HEADER = `const { describe, it } = require('node:test');\n${MOCHA_HEADER}`;

function javascript(runner: string, script: string, tests: string, more = {}): Project {
  const files = {
    '.gitignore': 'node_modules\ndist\ncoverage\n*.local.*\n',
    'package.json': manifest(script),
    'src/cart.js': CART_JS,
    'test/cart.test.js': tests,
  };
  return { runner, command: 'npm test', files: { ...files, ...more } };
}

export const nodeTest = javascript('node:test', 'node --test', suite(NODE_HEADER, byAssert));
export const mocha = javascript('mocha', 'mocha', suite(MOCHA_HEADER, byAssert));

// With two files, Jest does not name the tests that pass.
export const jest = javascript('jest', 'jest -i', suite(REQUIRE_CART, byExpect), {
  'test/other.test.js': "it('adds', () => expect(1 + 1).toBe(2));\n",
});

export const vitest = javascript(
  'vitest',
  'vitest run',
  suite(
    "import { describe, expect, it } from 'vitest';\nimport { total } from '../src/cart.js';",
    byExpect,
  ),
  {
    'package.json': manifest('vitest run', { type: 'module' }),
    'src/cart.js': `export ${TOTAL_JS}`,
    'vite.config.js': "export default { base: '/' };\n",
  },
);

export const CART_PY = `def total(items):
    result = 0
    for price, quantity in items:
        result = result + price
    return result
`;

export const pytest: Project = {
  runner: 'pytest',
  command: 'python3 -m pytest -q',
  files: {
    'pyproject.toml':
      '[project]\nname = "cart"\nversion = "1.0.0"\n\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
    'cart.py': CART_PY,
    'tests/test_cart.py': `import pytest
from cart import total


def test_empty():
    assert total([]) == 0


def test_multiplies():
    assert total([(4, 3)]) == 12
`,
  },
};

export const unittest: Project = {
  runner: 'unittest',
  command: 'python3 -m unittest',
  files: {
    'cart.py': CART_PY,
    'tests/__init__.py': '',
    'tests/test_cart.py': `import unittest
from cart import total


class TotalTest(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(total([]), 0)

    def test_multiplies(self):
        self.assertEqual(total([(4, 3)]), 12)
`,
  },
};

export const go: Project = {
  runner: 'go test',
  command: 'go test ./...',
  files: {
    'go.mod': 'module example.com/cart\n\ngo 1.21\n',
    'cart.go': `package cart

var Total = func(items [][2]int) (sum int) {
	for _, item := range items {
		price, quantity := item[0], item[1]
		_ = quantity
		sum = sum + price
	}
	return sum
}
`,
    'cart_test.go': `package cart

import "testing"

func TestTotal(t *testing.T) {
	cases := []struct {
		name  string
		items [][2]int
		want  int
	}{
		{"empty", nil, 0},
		{"multiplies", [][2]int{{4, 3}}, 12},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := Total(c.items); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}
`,
  },
};

export const cargo: Project = {
  runner: 'cargo test',
  command: 'cargo test --offline --lib',
  files: {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "cart"\nversion = "1.0.0"\nedition = "2021"\n',
    'src/lib.rs': `#[derive(Debug, PartialEq)]
pub struct Cents(u32);

pub fn total(items: &[(u32, u32)]) -> Cents {
    Cents(items.iter().fold(0, |sum, (price, quantity)| sum + price))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplies() {
        assert_eq!(total(&[(4, 3)]), Cents(12));
    }
}
`,
  },
};

export const ALL = [nodeTest, jest, vitest, mocha, pytest, unittest, go, cargo];
