import type { Ref, VNode } from 'preact';
import type { Position } from '../../loopfile/document/problem.js';
import { sumOf } from '../../values/lists.js';

interface Props {
  area: Ref<HTMLTextAreaElement>;
  text: string;
  /** The numbers of the lines that have a problem. */
  marked: number[];
  onInput: (text: string) => void;
}

/** A text area over an unseen copy of its lines, which gives it its height, numbers and marks. */
export function CodeArea({ area, text, marked, onInput }: Props): VNode {
  return (
    <div class="code-area">
      <div aria-hidden="true">
        {text.split('\n').map((line, at) => (
          <div
            key={at}
            class={marked.includes(at + 1) ? 'faulty' : undefined}
            data-line={at + 1}
            data-text={line}
          />
        ))}
      </div>
      <textarea
        ref={area}
        aria-label="Loopfile"
        aria-invalid={marked.length > 0}
        placeholder="Start from a template, or type a loopfile."
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}

export function moveCaret(area: HTMLTextAreaElement | null, { line, column }: Position): void {
  if (!area) return;
  const before = area.value.split('\n').slice(0, line - 1);
  const offset = sumOf(before, ({ length }) => length + 1) + column - 1;
  area.setSelectionRange(offset, offset);
  area.focus();
}
