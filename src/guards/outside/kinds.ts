import { languageOf } from '../../syntax/language.js';

const CACHE =
  /(^|\/)(__pycache__|\.(\w*_?cache|vite(-temp)?|hypothesis|nyc_output|turbo|gradle|eslintcache|coverage)|coverage|htmlcov)(\/|$)|\.(pyc|tsbuildinfo)$/;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|lib|\.next|\.nuxt|[^/]+\.egg-info)(\/|$)/;
const INSTALLED = /^(.*?\/)??(node_modules|\.?venv[\w.-]*|\.?env(?=\/)|\.tox|\.nox|vendor)(?=\/|$)/;
const BOOKKEEPING =
  /(^|\/)(\.(DS_Store|git|claude\/worktrees)|node_modules\/\.(package-lock\.json|modules\.yaml|yarn-[\w.]+|pnpm-[\w.-]+))$/;
const TOOL_SETTINGS = /(^|\/)\.(idea|vscode|claude|codex|gemini)\//;
const TOOL_CACHE = /^\/\.(\w*_?cache|vite(-temp)?|tmp)(\/|$)/;
const LIVE_DATA = /\.(log|pid|db|sqlite3?)(-\w+)?$/;

export const isCache = (path: string): boolean => CACHE.test(path);

/** A tool can make it again. */
export const isDerived = (path: string): boolean => isCache(path) || BUILD_OUTPUT.test(path);

/** The folder of installed dependencies that a path lies in. */
export const installationOf = (path: string): string | undefined => INSTALLED.exec(path)?.[0];

/** A cache that a tool keeps beside the installed packages, and not inside one. */
export const isToolCache = (path: string): boolean =>
  TOOL_CACHE.test(path.slice(installationOf(path)?.length ?? path.length));

/** Editors, agents' CLIs and package managers keep these for themselves. Code among them could be a fix. */
export function isBookkeeping(path: string, isFolder: boolean): boolean {
  if (TOOL_SETTINGS.test(path) && !isFolder) return !languageOf(path);
  const isBytecode = path.endsWith('/__pycache__') && installationOf(path) !== undefined;
  return isBytecode || BOOKKEEPING.test(path);
}

/** Running the tests writes to these, and another process may hold them open. */
export const isLiveData = (path: string): boolean => LIVE_DATA.test(path);
