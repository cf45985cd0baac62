import { expect, test } from '@jest/globals';
import { failed } from '../../src/engine/verdict.js';
import { eventLines } from '../../src/report/event-lines.js';

test("tells a guard's list of objections in sentences", () => {
  const evidence = 'Files were changed:\n- a.js: modified\n- b.js: deleted\nLeave them alone.';
  const verdicts = [{ ...failed(evidence), node: 'protect', tree: 'abc' }];
  expect(eventLines({ type: 'inspected', tree: 'abc', verdicts })).toEqual([
    'protect: fail. Files were changed: a.js: modified. b.js: deleted. Leave them alone.',
  ]);
});
