import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { sumOf } from '../../../values/lists.js';
import { Fold, useFirst } from './fold.js';
import { splitDiff, type DiffLine, type FileDiff } from './split-diff.js';
import { visible } from './text.js';

/** Longer diffs start with their files folded. */
const OPEN_LINES = 400;

export function Diff({ text }: { text: string | undefined }): VNode {
  const all = useMemo(() => splitDiff(text ?? ''), [text]);
  const [files, more] = useFirst(all, 50, 'files');
  if (text === undefined) {
    return <p class="quiet">No diff can be shown: git does not have these trees here.</p>;
  }
  const isShort = sumOf(all, ({ lines }) => lines.length) <= OPEN_LINES;
  return (
    <div class="diff">
      {files.map((file) => (
        <Fold key={file.name} summary={<FileName {...file} />} startsOpen={isShort}>
          <Lines lines={file.lines} />
        </Fold>
      ))}
      {more}
    </div>
  );
}

function FileName({ name, lines }: FileDiff): VNode {
  const count = (kind: DiffLine['kind']): number => lines.filter((l) => l.kind === kind).length;
  return (
    <>
      <span class="grow">{visible(name)}</span>
      <span class="good tinted">+{count('added')}</span>
      <span class="bad tinted">−{count('removed')}</span>
    </>
  );
}

function Lines({ lines }: { lines: DiffLine[] }): VNode {
  return (
    <div class="lines">
      {lines.map(({ kind, number, text }, at) => (
        <div key={at} class={kind} data-line={number}>
          <span>{visible(text)}</span>
        </div>
      ))}
    </div>
  );
}
