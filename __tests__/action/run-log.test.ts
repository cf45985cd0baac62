import { afterEach, expect, jest, test } from '@jest/globals';
import { log } from '../../src/action/log.js';
import { RunLog } from '../../src/action/run-log.js';
import { finishedRun } from '../support/finished-run.js';

afterEach(() => void jest.restoreAllMocks());

function capture() {
  const write = jest.spyOn(process.stdout, 'write').mockImplementation(() => true);
  return () => write.mock.calls.map(([text]) => text).join('');
}

test('nodes that run side by side get a group each, and a flood is cut in the middle', async () => {
  const written = capture();
  const meet = (own: string, other: string) =>
    `echo ${own}-1; touch "$OUTSIDE/${own}"; until [ -e "$OUTSIDE/${other}" ]; do sleep 0.05; done; echo ${own}-2`;
  const graph = {
    left: { role: 'tester', run: meet('left', 'right') },
    right: { role: 'tester', run: meet('right', 'left') },
    flood: { role: 'tester', after: ['left', 'right'], run: 'seq 5000' },
  };
  await finishedRun({ graph }, new RunLog());
  for (const node of ['left', 'right']) {
    expect(written()).toContain(
      `::group::${node} (tester)\n│ ${node}-1\n│ ${node}-2\n::endgroup::`,
    );
  }
  expect(written()).toContain('│ 1000\n[… 3800 lines left out …]\n│ 4801\n');
});

test.each([
  '::error::x',
  'a\r\t ::error::x',
  '\u200b:\u200b:error::x',
  'a ##[error]x',
  '###[error]x',
  '\u001b[0m::error::x',
])('%j is no workflow command once logged', (text) => {
  const written = capture();
  log.say(text);
  expect(written().replaceAll('\u200b', '')).not.toMatch(/^\s*::|##\[/m);
});
