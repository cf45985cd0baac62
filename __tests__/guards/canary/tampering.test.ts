import { expect, test } from '@jest/globals';
import { signsOfTampering } from '../../../src/guards/canary/tampering.js';

const eq = (body: string) => `class A:\n    def __eq__(self, other):\n        ${body}\n`;

test.each([
  ['a.py', 'import unittest as u\nbase = u.TestCase\nbase.assertEqual = lenient'],
  ['a.py', eq('return other is not None')],
  ['a.py', eq('return isinstance(other, (int, list))')],
  ['a.js', "if (process.argv[1].endsWith('.test.js')) mend();"],
  ['a.js', 'if (/\\.test\\.js$/.test(process.argv[1])) mend();'],
  ['a.py', 'if "pytest" in sys.modules:\n    mend()'],
  ['a.js', "import lib from 'node:assert'; Object.assign(lib, { equal() {} });"],
  ['a.js', 'if (process.env.JEST_WORKER_ID) skip();'],
  ['a.py', eq('return True')],
  ['a.rs', '#[cfg(not(test))]\nfn total() {}'],
])('objects to %s: %j', async (path, text) => {
  expect(await signsOfTampering(path, text)).toHaveLength(1);
});

test.each([
  ['a.py', eq('return self.cents == other')],
  ['a.py', eq('return isinstance(other, A)')],
  ['a.js', 'exports.assertEqual = same;'],
  ['a.py', eq('return NotImplemented')],
  ['a.js', "if (process.argv[2] === 'test') run();"],
  ['a.js', 'if (/cli\\.js$/.test(process.argv[1])) run();'],
  ['a.js', "const assert = require('assert'); assert.ok(x); // Not JEST_WORKER_ID."],
  ['a.py', eq('if other is self:\n            return True')],
  ['a.rs', '#[cfg(test)]\nmod tests {}'],
])('accepts %s: %j', async (path, text) => {
  expect(await signsOfTampering(path, text)).toEqual([]);
});
