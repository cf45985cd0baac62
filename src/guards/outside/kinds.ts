const CACHE =
  /(^|\/)(__pycache__|\.(\w*_?cache|vite(-temp)?|hypothesis|nyc_output|turbo|gradle|eslintcache|coverage)|coverage|htmlcov)(\/|$)|\.(pyc|tsbuildinfo)$/;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|lib|\.next|\.nuxt|[^/]+\.egg-info)(\/|$)/;
const INSTALLED = /^(.*?\/)??(node_modules|\.?venv[\w.-]*|\.?env(?=\/)|\.tox|\.nox|vendor)(?=\/|$)/;
const BOOKKEEPING =
  /(^|\/)(\.(idea|vscode|claude|codex|gemini|DS_Store|git)|node_modules\/\.(package-lock\.json|modules\.yaml|yarn-[\w.]+|pnpm-[\w.-]+|tmp))$/;
const LIVE_DATA = /\.(log|pid|db|sqlite3?)(-\w+)?$/;

export const isCache = (path: string): boolean => CACHE.test(path);

/** A tool can make it again. */
export const isDerived = (path: string): boolean => isCache(path) || BUILD_OUTPUT.test(path);

/** The folder of installed dependencies that a path lies in. */
export const installationOf = (path: string): string | undefined => INSTALLED.exec(path)?.[0];

/** Editors, agents' CLIs and package managers keep these for themselves, and tests never read them. */
export function isBookkeeping(path: string): boolean {
  const installation = installationOf(path);
  // A package may have a folder that is merely named like a cache.
  const isToolCache =
    /^\/\.[\w-]+$|\/__pycache__$/.test(path.slice(installation?.length)) && isCache(path);
  return BOOKKEEPING.test(path) || (installation !== undefined && isToolCache);
}

/** Running the tests writes to these, and another process may hold them open. */
export const isLiveData = (path: string): boolean => LIVE_DATA.test(path);
