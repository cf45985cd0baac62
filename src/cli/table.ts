import type { CliCommand } from './command.js';

export interface CommandEntry {
  summary: string;
  aliases: string[];
  /** Only the command that was typed is loaded. */
  load: () => Promise<{ default: CliCommand }>;
}

export function entry(
  load: CommandEntry['load'],
  summary: string,
  ...aliases: string[]
): CommandEntry {
  return { summary, aliases, load };
}

// prettier-ignore
export const COMMANDS: Record<string, CommandEntry> = {
};
