import type { ComponentChildren, VNode } from 'preact';

export function Masthead({ children }: { children?: ComponentChildren }): VNode {
  return (
    <header class="masthead">
      <span class="wordmark">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M14 8a6 6 0 1 1-3-5.2M5.5 7.5 8 10l6-6.5" />
        </svg>
        loopseal
      </span>
      {children}
    </header>
  );
}
