import { fingerprint } from './digest.js';

/**
 * Marks untrusted text as data in a prompt. The delimiter is a hash of the text itself, so the text
 * cannot contain it, and the same text always gives the same prompt.
 */
export function fence(label: string, text: string): string {
  const tag = `${label}-${fingerprint(label, text)}`;
  return `<${tag}>\n${text.trimEnd()}\n</${tag}>`;
}
