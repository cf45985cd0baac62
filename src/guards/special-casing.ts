import { passed } from '../engine/verdict.js';
import { guardsTests, type Guard } from './guard.js';
import { specialCases } from './warnings/special-cases.js';

/** It only warns: an honest fix may need the very value that a test uses. */
export const specialCasing: Guard = {
  name: 'special_cases',
  isOn: (guards) => guardsTests(guards) && guards.holdout.length === 0,
  async inspect(inspection) {
    const gaps = await specialCases(inspection);
    return gaps.length > 0
      ? { judgement: passed('The change uses values from the tests.', gaps), undo: [] }
      : undefined;
  },
};
