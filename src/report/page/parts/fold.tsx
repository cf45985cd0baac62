import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface FoldProps {
  summary: ComponentChildren;
  class?: string;
  startsOpen?: boolean;
  /** Opens it each time that this becomes another object. */
  openFor?: object;
  children: ComponentChildren;
}

/** A disclosure that draws nothing of its content until it is opened. */
export function Fold({ summary, startsOpen = false, openFor, ...props }: FoldProps): VNode {
  const [open, setOpen] = useState(startsOpen);
  useEffect(() => {
    if (openFor) setOpen(true);
  }, [openFor]);
  return (
    <details class={props.class} open={open} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && props.children}
    </details>
  );
}

/** The first items of a long list, and a button that shows the rest. */
export function useFirst<T>(all: T[], count: number, nouns: string): [T[], VNode | null] {
  const [whole, setWhole] = useState(false);
  if (whole || all.length <= count) return [all, null];
  return [
    all.slice(0, count),
    <button type="button" class="more" onClick={() => setWhole(true)}>
      Show all {all.length} {nouns}
    </button>,
  ];
}
