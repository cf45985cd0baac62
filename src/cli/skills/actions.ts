import { checkoutAround } from '../../agents/checkout.js';
import { installedSkills, SKILL_FOLDERS } from '../../agents/skills/installed.js';
import { MIN_RANKED_RUNS, scoreSkills } from '../../agents/skills/scores.js';
import { chooseSkill, configuredSources, withSource } from '../../agents/skills/source.js';
import { errorMessage } from '../../errors/system.js';
import { skillUses } from '../../run/history/skill-use.js';
import { listRuns } from '../../run/store/find.js';
import { readableViews } from '../../run/store/read.js';
import { aligned } from '../../text/columns.js';
import { shortHash } from '../../text/format.js';
import { unique } from '../../values/lists.js';
import type { Invocation, Reply } from '../command.js';
import { entryOf, entryTable, localEntries, quarantineOf, type SkillEntry } from './entries.js';

export function listSkills(invocation: Invocation): Reply {
  const skills = localEntries(invocation);
  const none = `There are no skills in ${SKILL_FOLDERS.join(', ')}. Bring one in with \`loopseal skills add <path or git URL>\`.`;
  return { json: { skills }, text: entryTable(skills) || none };
}

/** Looks here, in the configured sources and in `sources`. One that cannot be read fails the search. */
export async function searchSkills(
  query: string,
  sources: string[],
  invocation: Invocation,
): Promise<Reply> {
  const entries = localEntries(invocation);
  const failures: string[] = [];
  for (const address of unique([
    ...configuredSources(checkoutAround(invocation.cwd)),
    ...sources,
  ])) {
    try {
      entries.push(...(await availableAt(address, invocation)));
    } catch (error) {
      failures.push(errorMessage(error));
      invocation.progress(errorMessage(error));
    }
  }
  const words = query.toLowerCase().split(/\s+/);
  const skills = entries.filter(({ name, description }) =>
    words.every((word) => `${name} ${description}`.toLowerCase().includes(word)),
  );
  const complete = failures.length === 0;
  const none = `No skill matches "${query}"${complete ? '' : ' in what could be read'}.`;
  return {
    json: { skills, failures },
    text: entryTable(skills) || none,
    exitCode: complete ? 0 : 1,
  };
}

function availableAt(address: string, { cwd, env }: Invocation): Promise<SkillEntry[]> {
  return withSource(address, cwd, env, ({ source, skills }) =>
    skills.map(({ name, description }): SkillEntry => ({
      name,
      status: 'available',
      description,
      location: source,
    })),
  );
}

export function addSkill(
  address: string,
  name: string | undefined,
  invocation: Invocation,
): Promise<Reply> {
  const { cwd, env } = invocation;
  return withSource(address, cwd, env, (source) => {
    const skill = quarantineOf(invocation).add(chooseSkill(source, name), source);
    const entry = entryOf(skill, 'quarantined', cwd);
    const pinned = shortHash(source.commit ?? entry.pin?.sha256 ?? '');
    const text = `${skill.name} is in quarantine, pinned at ${pinned}. No agent will load it.\nRead it in ${skill.folder}, then run \`loopseal skills promote ${skill.name}\`.`;
    return { json: entry, text };
  });
}

export function promoteSkill(name: string, force: boolean, invocation: Invocation): Reply {
  const entry = entryOf(quarantineOf(invocation).promote(name, force), 'installed', invocation.cwd);
  const text = `${name} is now in ${entry.location}. Commit it, and give an agent \`skills: [${name}]\`.`;
  return { json: entry, text };
}

export function showScores({ cwd, stateDir, progress }: Invocation): Reply {
  const installed = installedSkills(checkoutAround(cwd)).map(({ name }) => name);
  const skills = scoreSkills(
    installed,
    skillUses(readableViews(listRuns(stateDir, cwd), progress)),
  );
  const rows = skills.map(({ name, runs, verified, rate }) => [
    name,
    `${verified} of ${runs} verified`,
    rate === null ? `unranked below ${MIN_RANKED_RUNS} runs` : `${Math.round(rate * 100)}%`,
  ]);
  return { json: { skills }, text: aligned(rows).join('\n') || 'No run here has used a skill.' };
}
