import type { VNode } from 'preact';
import type { ShownVerdict } from '../../data/overview.js';
import { useFirst } from './fold.js';
import { StatusMark } from './status.js';
import { Sentence, splitFirstLine, Verbatim } from './text.js';

interface Props {
  verdicts: ShownVerdict[];
  /** The run's tree now. A verdict on another is marked. */
  tree?: string;
}

/** Failures first, each with all of its evidence. */
export function Verdicts({ verdicts, tree }: Props): VNode {
  const rank = ({ status }: ShownVerdict): number => Number(status === 'pass');
  const [shown, more] = useFirst(
    verdicts.toSorted((a, b) => rank(a) - rank(b)),
    12,
    'checks',
  );
  return (
    <>
      <ul class="rows">
        {shown.map((verdict) => {
          const [first, rest] = splitFirstLine(verdict.evidence);
          return (
            <li key={verdict.node}>
              <StatusMark status={verdict.status} />
              <b>{verdict.node}</b>
              <div>
                <Sentence text={first} />
                {verdict.score !== undefined && <span class="tag">score {verdict.score}</span>}
                {tree && verdict.tree !== tree && <span class="tag">on an earlier tree</span>}
              </div>
              {rest && <Verbatim text={rest} />}
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
