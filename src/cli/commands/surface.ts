import type { CliCommand } from '../command.js';
import { surfaceOf, type Flag } from '../surface.js';

const surface: CliCommand = {
  define: () => undefined,

  async run(_args, _options, { wholeProgram }) {
    const json = surfaceOf(await wholeProgram());
    const flags = (options: Flag[]): string[] =>
      options.map(({ usage, description }) => `  ${usage.padEnd(30)} ${description}`);
    const commands = json.commands.map(({ usage, aliases, summary, options }) =>
      [
        `${usage}${aliases.map((alias) => ` (also ${alias})`).join('')}: ${summary}`,
        ...flags(options),
      ].join('\n'),
    );
    return {
      json,
      text: [...commands, ['Every command takes:', ...flags(json.options)].join('\n')].join('\n\n'),
    };
  },
};

export default surface;
