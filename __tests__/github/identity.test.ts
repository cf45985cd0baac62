import { expect, test } from '@jest/globals';
import { labelOf, storageName } from '../../src/github/identity.js';

test.each([
  ['', 'null', 'fix'],
  ['app/', '{ "os": "macos", "node": { "major": 24 } }', 'fix (app, macos, 24)'],
  ['', 'nightly', 'fix (nightly)'],
])('folder %j and instance %j give the label %j', (folder, instance, label) => {
  expect(labelOf('fix', folder, instance)).toBe(label);
});

test('names stay distinct and safe, however long or foreign the labels are', () => {
  const labels = ['修正', '確認', `${'x,'.repeat(300)}a`, `${'x,'.repeat(300)}b`].map((name) =>
    labelOf(name),
  );
  const names = labels.map((label) => storageName(label));
  expect(new Set(names).size).toBe(4);
  for (const name of names) expect(name).toMatch(/^[a-z\d-]{1,100}$/);
});
