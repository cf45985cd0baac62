import type { VNode } from 'preact';
import { Sentence } from '../../report/page/parts/text.js';

export function Alert({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="callout bad" role="alert">
      <Sentence text={text} />
    </p>
  );
}
