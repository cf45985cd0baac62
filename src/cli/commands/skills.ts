import { relative } from 'node:path';
import { Argument } from 'commander';
import { checkoutAround, isInside } from '../../agents/checkout.js';
import { installedSkills, SKILL_FOLDERS } from '../../agents/skills/installed.js';
import { pinOf, Quarantine, type Pin } from '../../agents/skills/quarantine.js';
import { LEAST_RUNS, scoreSkills } from '../../agents/skills/scores.js';
import type { Skill } from '../../agents/skills/skill.js';
import { choose, configuredSources, withSource } from '../../agents/skills/source.js';
import { Refusal } from '../../errors/refusal.js';
import { errorMessage } from '../../errors/system.js';
import { aligned } from '../../text/columns.js';
import { shortHash } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { skillUses } from '../../run/skill-use.js';
import { listRuns } from '../../run/store/find.js';
import { readableViews } from '../../run/store/read.js';
import type { CliCommand, Invocation, Reply } from '../command.js';
import { repeated } from '../flags.js';

interface Options {
  skill?: string;
  source?: string[];
  force?: boolean;
}

interface Entry {
  name: string;
  status: 'installed' | 'quarantined' | 'available';
  description: string;
  /** Its folder or, if it is only available, what to give to `skills add`. */
  location: string;
  pin?: Pin;
}

type Action = (subject: string, options: Options, invocation: Invocation) => Reply | Promise<Reply>;

const quarantineOf = ({ stateDir, cwd }: Invocation): Quarantine =>
  new Quarantine(stateDir, checkoutAround(cwd).root);

function entryOf(skill: Skill, status: Entry['status'], cwd: string): Entry {
  const { name, description, folder } = skill;
  const location = isInside(cwd, folder) ? relative(cwd, folder) : folder;
  return { name, status, description, location, pin: pinOf(skill) };
}

function localEntries(invocation: Invocation): Entry[] {
  const { cwd } = invocation;
  return [
    ...installedSkills(checkoutAround(cwd)).map((skill) => entryOf(skill, 'installed', cwd)),
    ...quarantineOf(invocation)
      .list()
      .map((skill) => entryOf(skill, 'quarantined', cwd)),
  ];
}

function listing(skills: Entry[], ifEmpty: string): Reply {
  const rows = skills.map((one) => [
    one.name,
    one.status,
    oneLine(one.description, 60),
    one.location,
  ]);
  return { json: { skills }, text: aligned(rows).join('\n') || ifEmpty };
}

const list: Action = (_subject, _options, invocation) =>
  listing(
    localEntries(invocation),
    `There are no skills in ${SKILL_FOLDERS.join(', ')}. Bring one in with \`loopseal skills add <path or git URL>\`.`,
  );

const search: Action = async (query, options, invocation) => {
  const { cwd, env, progress } = invocation;
  const entries = localEntries(invocation);
  const failures: string[] = [];
  for (const address of new Set([
    ...configuredSources(checkoutAround(cwd)),
    ...(options.source ?? []),
  ])) {
    await withSource(address, cwd, env, ({ source, skills }) => {
      for (const { name, description } of skills) {
        entries.push({ name, status: 'available', description, location: source });
      }
    }).catch((error: unknown) => failures.push(errorMessage(error)));
  }
  failures.forEach((failure) => progress(failure));
  const words = query.toLowerCase().split(/\s+/);
  const skills = entries.filter(({ name, description }) =>
    words.every((word) => `${name} ${description}`.toLowerCase().includes(word)),
  );
  const { text } = listing(
    skills,
    `No skill matches "${query}"${failures.length > 0 ? ' in what could be read' : ''}.`,
  );
  return { json: { skills, failures }, text, exitCode: failures.length > 0 ? 1 : 0 };
};

const add: Action = (address, options, invocation) =>
  withSource(address, invocation.cwd, invocation.env, (source) => {
    const skill = quarantineOf(invocation).add(choose(source, options.skill), source);
    const entry = entryOf(skill, 'quarantined', invocation.cwd);
    const pinned = shortHash(source.commit ?? entry.pin?.sha256 ?? '');
    const text = `${skill.name} is in quarantine, pinned at ${pinned}. No agent will load it.\nRead it in ${skill.folder}, then run \`loopseal skills promote ${skill.name}\`.`;
    return { json: entry, text };
  });

const promote: Action = (name, { force = false }, invocation) => {
  const entry = entryOf(quarantineOf(invocation).promote(name, force), 'installed', invocation.cwd);
  const text = `${name} is now in ${entry.location}. Commit it, and give an agent \`skills: [${name}]\`.`;
  return { json: entry, text };
};

const scores: Action = (_subject, _options, invocation) => {
  const installed = installedSkills(checkoutAround(invocation.cwd)).map(({ name }) => name);
  const views = readableViews(listRuns(invocation.stateDir, invocation.cwd), invocation.progress);
  const skills = scoreSkills(installed, skillUses(views));
  const rows = skills.map(({ name, runs, verified, rate }) => [
    name,
    `${verified} of ${runs} verified`,
    rate === null ? `unranked below ${LEAST_RUNS} runs` : `${Math.round(rate * 100)}%`,
  ]);
  return { json: { skills }, text: aligned(rows).join('\n') || 'No run here has used a skill.' };
};

const ACTIONS = { list, search, add, promote, scores };
const NEEDS: Record<string, string> = { add: 'a path or a git URL', promote: "a skill's name" };

const skills: CliCommand<Options> = {
  define(command) {
    command
      .addArgument(new Argument('[action]').choices(Object.keys(ACTIONS)).default('list'))
      .argument('[subject...]', 'search: words; add: a path, or a git URL[#ref]; promote: a name')
      .option('--skill <name>', 'add: which of the skills in the source')
      .option('--source <url>', 'search: look in this git repository too', repeated)
      .option('--force', 'promote: replace an installed skill of that name');
  },

  run([action = 'list', ...words], options, invocation) {
    const subject = words.join(' ');
    const needed = NEEDS[action];
    if (needed && !subject) {
      throw new Refusal('usage', `Give \`loopseal skills ${action}\` ${needed}.`);
    }
    return ACTIONS[action as keyof typeof ACTIONS](subject, options, invocation);
  },
};

export default skills;
