import { relative } from 'node:path';
import { z } from 'zod';
import type { Skill } from '../../skills/skill.js';
import { defineTool, type Tool } from './tool.js';

export function loadSkill(skills: readonly Skill[]): Tool {
  return defineTool({
    name: 'load_skill',
    description: "Gives a skill's full instructions.",
    input: z.object({ name: z.string() }),
    run({ name }, { cwd }) {
      const skill = skills.find((one) => one.name === name);
      if (skill) {
        return `${skill.body}\n\n[The skill's other files are in ${relative(cwd, skill.folder)}.]`;
      }
      throw new Error(
        `There is no such skill. You have: ${skills.map((one) => one.name).join(', ')}.`,
      );
    },
  });
}
