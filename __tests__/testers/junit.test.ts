import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readJUnit } from '../../src/testers/report/junit.js';

const XML = `<?xml version="1.0"?>
<testsuites><testsuite name="cart">
  <testcase classname="Cart" name="adds &amp; removes"/>
  <testcase name="sums"><failure message="4 != 12"><![CDATA[at test/cart.js:7]]></failure></testcase>
  <testsuite><testcase name="later"><skipped/></testcase></testsuite>
</testsuite></testsuites>
`;

test('reads passes, failures and skips at any depth', () => {
  expect(readJUnit(XML)).toMatchObject({
    totals: { passed: 1, failed: 1, skipped: 1 },
    cases: [
      { name: 'adds & removes' },
      {
        name: 'sums',
        message: expect.stringContaining('4 != 12'),
        trace: [{ path: 'test/cart.js', line: 7 }],
      },
      { name: 'later' },
    ],
  });
});

test('a report cut off before its failure is not a report of passes', () => {
  fc.assert(
    fc.property(
      fc.nat(XML.indexOf('</failure>')),
      fc.string(),
      (length, junk) => readJUnit(XML.slice(0, length) + junk) === undefined,
    ),
    { seed: 4 },
  );
});
