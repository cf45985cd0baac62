// A small bug, and a scripted model that gets it wrong before it gets it right.
import { stringify } from 'yaml';
import { editFile, readFile } from './actions.js';
import type { ModelRequest } from './protocol.js';
import { inTurn, type Script } from './server.js';

export const BUGGY_FILES = {
  'sum.mjs': 'export const sum = (a, b) => a - b;\n',
  'sum.test.mjs': `import assert from 'node:assert';
import { sum } from './sum.mjs';
assert.ok(sum(2, 3) === 5, 'sum(2, 3) gave ' + sum(2, 3));
`,
};
export const FIXED_SUM = 'export const sum = (a, b) => a + b;\n';

/** `worker` fixes the bug; `reviewer`, if there is one, reviews the diff once the test passes. */
export function bugFixLoop(agents: Record<string, object>, more: object = {}) {
  const review = { role: 'critic', agent: 'reviewer', of: 'fix', after: 'test', blind: true };
  return stringify({
    name: 'fix-sum',
    goal: 'Make the test pass by fixing sum.mjs.',
    protect: 'tests',
    agents,
    graph: {
      fix: { role: 'executor', agent: 'worker' },
      test: { role: 'tester', after: 'fix', run: 'node sum.test.mjs' },
      ...(agents.reviewer && { review }),
    },
    rails: { max_iterations: 3, max_cost_usd: 5 },
    ...more,
  });
}

export const CLAUDE_AND_CODEX = {
  worker: { adapter: 'claude-code', model: 'sonnet' },
  reviewer: { adapter: 'codex' },
};

export const isReview = ({ text }: ModelRequest) => text.includes('VERDICT:');

/** Reads sum.mjs and edits it, with the tools of whichever agent is asking. */
export function editSum(before: string, after: string, file = 'sum.mjs'): Script {
  return inTurn(
    (request) => readFile(request, file),
    (request) => editFile(request, file, before, after),
    { text: `I changed it to ${after}.` },
  );
}

/**
 * It finds the right fix only once it is shown what the test really printed, and as a reviewer it
 * passes only a diff with that fix in it.
 */
export const learnsFromFailure: Script = (request) => {
  if (isReview(request)) {
    const seen = request.text.includes(`+${FIXED_SUM.trim()}`);
    return { text: `VERDICT: ${seen ? 'pass' : 'fail'}\nEVIDENCE: The diff makes sum add.` };
  }
  const told = request.text.includes('sum(2, 3) gave 6');
  return (told ? editSum('a * b', 'a + b') : editSum('a - b', 'a * b'))(request);
};
