import { Argument } from 'commander';
import { Refusal } from '../../errors/refusal.js';
import type { CliCommand } from '../command.js';
import { repeated } from '../flags/parsers.js';
import { addSkill, listSkills, promoteSkill, searchSkills, showScores } from '../skills/actions.js';

interface Flags {
  skill?: string;
  source?: string[];
  force?: boolean;
}

const ACTIONS = ['list', 'search', 'add', 'promote', 'scores'];

const skills: CliCommand<Flags> = {
  define(command) {
    command
      .addArgument(new Argument('[action]', 'what to do').choices(ACTIONS).default('list'))
      .argument('[subject...]', 'search: words; add: a path, or a git URL[#ref]; promote: a name')
      .option('--skill <name>', 'add: which of the skills in the source')
      .option('--source <url>', 'search: look in this git repository too', repeated)
      .option('--force', 'promote: replace an installed skill of that name');
  },

  run([action = 'list', ...words], { skill, source = [], force = false }, invocation) {
    const subject = words.join(' ');
    const required = (what: string): string => {
      if (subject !== '') return subject;
      throw new Refusal('usage', `Give \`loopseal skills ${action}\` ${what}.`);
    };
    switch (action) {
      case 'search':
        return searchSkills(subject, source, invocation);
      case 'add':
        return addSkill(required('a path or a git URL'), skill, invocation);
      case 'promote':
        return promoteSkill(required("a skill's name"), force, invocation);
      case 'scores':
        return showScores(invocation);
      default:
        return listSkills(invocation);
    }
  },
};

export default skills;
