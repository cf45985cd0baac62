import type { ComponentChildren, VNode } from 'preact';
import type { GateRequest } from '../../../engine/gate.js';
import { shortHash } from '../../../text/format.js';
import { Diff } from '../parts/diff.js';
import { Section } from '../parts/section.js';
import { Prose } from '../parts/text.js';

/** All that an approval would cover, and only then the means to give it. */
export function Gate(props: { request: GateRequest; children: ComponentChildren }): VNode {
  const { node, question, shown, tree } = props.request;
  return (
    <Section
      title={`${node} asks: ${question}`}
      note={tree && `an approval covers tree ${shortHash(tree)}`}
      class="gate"
    >
      {shown.map(({ title, text, kind }) => (
        <div key={title} class="exhibit">
          <h3>{title}</h3>
          {kind === 'diff' ? <Diff text={text} /> : <Prose text={text} />}
        </div>
      ))}
      {props.children}
    </Section>
  );
}
