import { Fragment, type VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { duration, shortList, usd } from '../../../text/format.js';
import type { Exchange, StepDetail } from '../../data/iteration.js';
import type { Step } from '../../data/steps.js';
import { Diff } from '../parts/diff.js';
import { Fold } from '../parts/fold.js';
import { StatusMark } from '../parts/status.js';
import { Sentence, splitFirstLine, Verbatim, visible } from '../parts/text.js';
import { Verdicts } from '../parts/verdicts.js';

interface Props {
  step: Step;
  detail: StepDetail | undefined;
  workedMs: number;
  /** A new object each time that the reader picks this step in the graph or the timeline. */
  pick: object | undefined;
}

export function StepRow({ step, detail, workedMs, pick }: Props): VNode {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!pick) return;
    row.current?.querySelector('summary')?.focus({ preventScroll: true });
    row.current?.scrollIntoView();
  }, [pick]);
  const summary = (
    <>
      <StatusMark status={step.status} />
      <b>{step.lane}</b>
      <span class="gist">
        <Sentence text={splitFirstLine(detail?.account ?? '')[0]} />
      </span>
      <span class="figure">{duration((step.endedMs ?? workedMs) - step.startedMs)}</span>
      <span class="figure">{step.costUsd > 0 && usd(step.costUsd)}</span>
    </>
  );
  return (
    <div ref={row} class="step">
      <Fold summary={summary} openFor={pick}>
        {detail && <Content {...detail} />}
      </Fold>
    </div>
  );
}

function Content({ account, verdicts, exchanges, output, undone }: StepDetail): VNode {
  return (
    <div class="step-content">
      {verdicts.length > 0 ? (
        <Verdicts verdicts={verdicts} />
      ) : (
        account && <Verbatim text={account} />
      )}
      {exchanges.map((exchange, at) => (
        <Fragment key={at}>
          <Text title={`Prompt to ${exchange.agent}`} text={exchange.prompt} />
          <Reply {...exchange} />
        </Fragment>
      ))}
      {output && <Text title="Output" text={output} />}
      {undone && (
        <Fold class="text" summary={`Put back: ${visible(shortList(undone.paths, 5))}`} startsOpen>
          <Diff text={undone.diff} />
        </Fold>
      )}
    </div>
  );
}

function Reply({ agent, ending, message, reply }: Exchange): VNode {
  if (reply) return <Text title={`Reply from ${agent}`} text={reply} startsOpen />;
  if (ending === undefined) return <p class="quiet">No reply yet.</p>;
  const why = ending === 'replied' ? '' : ` (${ending})`;
  return (
    <p class="quiet">
      No reply{why}. {message}
    </p>
  );
}

function Text(props: { title: string; text: string; startsOpen?: boolean }): VNode {
  return (
    <Fold class="text" summary={props.title} startsOpen={props.startsOpen}>
      <Verbatim text={props.text} />
    </Fold>
  );
}
