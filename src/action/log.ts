import * as core from '@actions/core';
import type { Annotation } from '../github/checks/annotations.js';
import { plainText } from '../text/plain.js';

/**
 * The runner obeys `::command::` at the start of a line, after any spaces, and `##[command]`
 * anywhere in one. It overlooks invisible characters. A name such as `std::io` is left alone.
 */
function defuse(text: string): string {
  return plainText(text)
    .replace(/(?<![\w>]):(?=[\p{Cf}\p{M}]*:)/gu, '∶')
    .replace(/#(?=[\p{Cf}\p{M}]*#[\p{Cf}\p{M}]*\[)/gu, '# ');
}

/** The job's log. No text that goes through it can issue a workflow command. */
export const log = {
  say: (text: string): void => core.info(defuse(text)),
  warn: (text: string): void => core.warning(defuse(text)),
  error: (text: string): void => core.error(defuse(text)),
  open: (title: string): void => core.startGroup(defuse(title)),
  close: (): void => core.endGroup(),
};

/** What the runner accepts of each level in one step. */
const MAX_ANNOTATIONS = 10;

/** Annotates through the log, which needs no token. */
export function annotate(annotations: readonly Annotation[]): void {
  const commands = { failure: core.error, warning: core.warning, notice: core.notice };
  for (const [level, command] of Object.entries(commands)) {
    const matching = annotations.filter(({ annotation_level }) => annotation_level === level);
    for (const { path, start_line, title, message } of matching.slice(0, MAX_ANNOTATIONS)) {
      command(defuse(message), { file: defuse(path), startLine: start_line, title: defuse(title) });
    }
  }
}
