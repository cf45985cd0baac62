import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Step } from '../data/steps.js';
import type { Overview } from '../data/overview.js';
import { Diff } from './parts/diff.js';
import { Graph } from './parts/graph.js';
import { Section } from './parts/section.js';
import { Prose } from './parts/text.js';
import { Checks, Gaps } from './sections/checks.js';
import { FixedTests } from './sections/fixed-tests.js';
import { Gate } from './sections/gate.js';
import { Headline, NextCommands } from './sections/headline.js';
import { Iterations, type LoadIteration } from './sections/iterations.js';
import { Provenance } from './sections/provenance.js';
import { Spend } from './sections/spend.js';
import { Timeline } from './sections/timeline.js';

interface Props {
  run: Overview;
  loadIteration: LoadIteration;
  /** A live page's controls, in place of the commands to type. */
  actions?: ComponentChildren;
  answerForm?: (requestId: string) => ComponentChildren;
}

/** A run, from what a reader needs first to what they may never open. */
export function RunPage({ run, loadIteration, actions, answerForm }: Props): VNode {
  // Boxed, so that picking the same step again scrolls to it again.
  const [picked, setPicked] = useState<{ step: Step }>();
  const pick = (step?: Step): void => setPicked(step && { step });
  return (
    <main>
      <Headline run={run}>{actions ?? <NextCommands steps={run.next} />}</Headline>
      {run.gates.map((request) => (
        <Gate key={request.id} request={request}>
          {answerForm?.(request.id)}
        </Gate>
      ))}
      {run.product && (
        <Section title="Result">
          <Prose text={run.product} />
        </Section>
      )}
      <div class="columns">
        <div>
          <Checks run={run} />
          <Gaps run={run} />
        </div>
        <div>
          <Spend run={run} />
          <FixedTests tests={run.fixedTests} />
        </div>
      </div>
      <Section title="Graph">
        <Graph
          nodes={run.nodes}
          layout={run.graph}
          onPick={(id) => pick(run.steps.findLast(({ lane }) => lane === id))}
        />
      </Section>
      <Timeline run={run} onPick={pick} />
      {run.change !== '' && run.gates.length === 0 && (
        <Section title="The change" note={run.status === 'verified' ? undefined : 'not verified'}>
          <Diff text={run.change} />
        </Section>
      )}
      <Iterations run={run} picked={picked} load={loadIteration} />
      <Provenance run={run} />
    </main>
  );
}
