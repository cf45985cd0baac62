import type { VNode } from 'preact';
import type { Position, Problem } from '../../loopfile/document/problem.js';
import { useFirst } from '../../report/page/parts/fold.js';
import { Graph } from '../../report/page/parts/graph.js';
import { Section } from '../../report/page/parts/section.js';
import { StatusMark } from '../../report/page/parts/status.js';
import { Sentence, Verbatim } from '../../report/page/parts/text.js';
import { plural } from '../../text/format.js';
import type { Review } from '../protocol.js';

interface Place {
  /** The file in the editor. A problem may be in another that it names. */
  path: string;
  onGoTo: (position: Position) => void;
}

export function ReviewPane({ review, ...place }: Place & { review: Review | undefined }): VNode {
  const { problems = [], warnings = [], plan } = review ?? {};
  return (
    <div class="review" aria-live="polite">
      <Problems {...place} noun="problem" status="fail" problems={problems} />
      <Problems {...place} noun="warning" status="gap" problems={warnings} />
      <Section title="Plan">
        {plan ? (
          <>
            <Graph nodes={plan.nodes} layout={plan.graph} />
            <Verbatim text={plan.text} />
          </>
        ) : (
          <p class="quiet">The plan appears once the loopfile is valid.</p>
        )}
      </Section>
    </div>
  );
}

function Problems(
  props: Place & { noun: string; status: string; problems: Problem[] },
): VNode | null {
  const { path, onGoTo, noun, status, problems } = props;
  const [shown, more] = useFirst(problems, 20, `${noun}s`);
  if (problems.length === 0) return null;
  return (
    <Section title={plural(problems.length, noun)}>
      <ul class="rows problems">
        {shown.map((problem, at) => (
          <li key={at}>
            <StatusMark status={status} />
            {problem.file === path ? (
              <button type="button" class="link" onClick={() => onGoTo(problem)}>
                Line {problem.line}
              </button>
            ) : (
              <b>{`${problem.file}:${problem.line}`}</b>
            )}
            <div>
              <Sentence text={`${problem.message} ${problem.fix}`} />
            </div>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
