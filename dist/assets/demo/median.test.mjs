import assert from 'node:assert/strict';
import { test } from 'node:test';
import { median } from './median.mjs';

test('finds the middle of small numbers', () => {
  assert.equal(median([3, 1, 2]), 2);
});

test('finds the middle of numbers of any length', () => {
  assert.equal(median([100, 9, 10]), 10);
});
