import type { VNode } from 'preact';
import { plural } from '../../../text/format.js';
import type { FixedTest } from '../../data/fixed-tests.js';
import { useFirst } from '../parts/fold.js';
import { Section } from '../parts/section.js';
import { StatusMark } from '../parts/status.js';
import { visible } from '../parts/text.js';

export function FixedTests({ tests }: { tests: FixedTest[] }): VNode | null {
  const [shown, more] = useFirst(tests, 6, 'tests');
  if (tests.length === 0) return null;
  return (
    <Section title="From failing to passing" note={plural(tests.length, 'test')}>
      <ul class="tests">
        {shown.map(({ name, tester, seenPassing }, at) => (
          <li key={at} class="marked" title={tester}>
            <StatusMark status={seenPassing ? 'pass' : 'unnamed'} />
            {visible(name)}
          </li>
        ))}
      </ul>
      {more}
      {tests.some(({ seenPassing }) => !seenPassing) && (
        <small>
          The runner names only its failures, and those in grey are no longer among them.
        </small>
      )}
    </Section>
  );
}
