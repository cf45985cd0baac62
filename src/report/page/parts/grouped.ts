import type { Step } from '../../data/steps.js';

export function stepsBy<Key extends 'lane' | 'iteration'>(
  steps: readonly Step[],
  key: Key,
): Map<Step[Key], Step[]> {
  const groups = new Map<Step[Key], Step[]>();
  for (const step of steps) {
    const group = groups.get(step[key]) ?? [];
    groups.set(step[key], group);
    group.push(step);
  }
  return groups;
}

export const iterationName = (iteration: number): string =>
  iteration === 0 ? 'Precheck' : `Iteration ${iteration}`;
