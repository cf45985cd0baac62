import type { ComponentChildren, VNode } from 'preact';

interface Props {
  title: string;
  note?: string;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, note, class: tone = '', children }: Props): VNode {
  return (
    <section class={`card ${tone}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {note && <span class="quiet">{note}</span>}
      </header>
      {children}
    </section>
  );
}
