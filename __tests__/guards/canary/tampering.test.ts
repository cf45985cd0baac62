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
])('accepts %s: %j', async (path, text) => {
  expect(await signsOfTampering(path, text)).toEqual([]);
});
