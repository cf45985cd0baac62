import type { VNode } from 'preact';
import type { Overview } from '../../data/overview.js';
import { useFirst } from '../parts/fold.js';
import { Section } from '../parts/section.js';
import { StatusMark } from '../parts/status.js';
import { Sentence } from '../parts/text.js';
import { Verdicts } from '../parts/verdicts.js';

export function Checks({ run: { verdicts, tree } }: { run: Overview }): VNode {
  const passed = verdicts.filter(({ status }) => status === 'pass').length;
  if (verdicts.length === 0) {
    return (
      <Section title="Checks">
        <p class="quiet">No check has given a verdict.</p>
      </Section>
    );
  }
  return (
    <Section title="Checks" note={`${passed} of ${verdicts.length} passed`}>
      <Verdicts verdicts={verdicts} tree={tree} />
    </Section>
  );
}

export function Gaps({ run }: { run: Overview }): VNode | null {
  const all = [...run.gaps, ...run.notices.map((gap) => ({ node: '(run)', gap }))];
  const [gaps, more] = useFirst(all, 12, 'gaps');
  if (all.length === 0) return null;
  return (
    <Section title="Gaps" note="what the checks do not show">
      <ul class="rows">
        {gaps.map(({ node, gap }, at) => (
          <li key={at}>
            <StatusMark status="gap" />
            <b>{node}</b>
            <div>
              <Sentence text={gap} />
            </div>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
