import { extname } from 'node:path';

const EXTENSIONS = {
  javascript: ['.js', '.jsx', '.mjs', '.cjs'],
  typescript: ['.ts', '.mts', '.cts'],
  tsx: ['.tsx'],
  python: ['.py', '.pyi'],
  go: ['.go'],
  java: ['.java'],
  rust: ['.rs'],
  ruby: ['.rb'],
};

/** Each has a grammar in the bundle. */
export type Language = keyof typeof EXTENSIONS;

export const LANGUAGES = Object.keys(EXTENSIONS) as Language[];

export function languageOf(path: string): Language | undefined {
  const extension = extname(path);
  return LANGUAGES.find((language) => EXTENSIONS[language].includes(extension));
}
