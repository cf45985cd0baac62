import type { SkillUse } from '../../agents/skills/scores.js';
import type { RunView } from '../../report/view.js';

/** Only runs that reached a verdict count, and only the agents that they really called. */
export function skillUses(views: readonly RunView[]): SkillUse[] {
  return views
    .filter(({ status, rehearsal }) => !rehearsal && (status === 'verified' || status === 'halted'))
    .map(({ status, turns, loop }) => {
      const called = turns.flatMap(({ calls, spend }) => [...calls, ...spend]);
      return {
        skills: called.flatMap(({ agent }) => loop.agents[agent]?.skills ?? []),
        verified: status === 'verified',
      };
    });
}
