import { inShell, type ProcessRequest } from '../../process/run-process.js';

/** `{prompt}` or `{model}`, but not the shell's own `${model}`. */
const PLACEHOLDER = /(?<!\$)\{(prompt|model)\}/g;
/** An escape, a comment, a single-quoted string, a double-quoted one, or a run of anything else. */
const SHELL_PIECE = /\\.|(?<=^|\s)#[^\n]*|'[^']*'|"(?:\\.|[^"\\])*"|[^\\'"#]+/gs;

/**
 * A `shell` agent's command, with its values as arguments, so that the shell never parses them.
 * A command with no place for the prompt gets it on stdin.
 */
export function fillCommand(
  command: string,
  { prompt, model }: { prompt: string; model: string },
): Pick<ProcessRequest, 'command' | 'args' | 'stdin'> {
  const isInline = command.includes('{prompt}');
  const script = command.replace(SHELL_PIECE, placeholdersToVariables);
  const shell = inShell(`_prompt=$1 _model=$2; shift 2; ${script}`);
  return {
    command: shell.command,
    args: [...shell.args, 'sh', isInline ? prompt.replaceAll('\0', '') : '', model],
    stdin: isInline ? undefined : prompt,
  };
}

/** `${x+"$x"}` is one word both inside and outside double quotes; single quotes must be left first. */
function placeholdersToVariables(piece: string): string {
  const quote = piece.startsWith("'") ? "'" : '';
  return piece.replace(
    PLACEHOLDER,
    (_match, name: string) => `${quote}\${_${name}+"$_${name}"}${quote}`,
  );
}
