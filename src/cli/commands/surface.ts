import type { CliCommand } from '../command.js';
import { surfaceOf, type CommandSurface, type Flag } from '../surface.js';

const USAGE_WIDTH = 30;

const surface: CliCommand = {
  async run(_args, _flags, { wholeProgram }) {
    const json = surfaceOf(await wholeProgram());
    const common = ['Every command takes:', ...json.options.map(flagLine)].join('\n');
    return { json, text: [...json.commands.map(commandText), common].join('\n\n') };
  },
};

function commandText({ usage, aliases, summary, options }: CommandSurface): string {
  const also = aliases.map((alias) => ` (also ${alias})`).join('');
  return [`${usage}${also}: ${summary}`, ...options.map(flagLine)].join('\n');
}

function flagLine({ usage, description }: Flag): string {
  return `  ${usage.padEnd(USAGE_WIDTH)} ${description}`;
}

export default surface;
