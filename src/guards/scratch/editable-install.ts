import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../../process/environment.js';
import type { RunProcess } from '../../process/run-process.js';
import { which } from '../../process/which.js';

/** Prints where each module would come from, without importing it or looking in the current folder. */
const PROBE = `
import importlib.util, os, sys
sys.path[:] = [p for p in sys.path if p]
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    print(name, os.path.realpath(spec.origin) if spec and spec.has_location else "")`;

export interface ForeignImport {
  module: string;
  /** The file that Python would load. */
  origin: string;
  /** The folder of the checkout that should have supplied it. */
  folder: string;
}

function modulesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.endsWith('.py') || existsSync(join(folder, name, '__init__.py')))
    .map((name) => name.replace(/\.py$/, ''))
    .filter((name) => /^[a-z]\w*$/i.test(name) && !/^(tests?|test_\w+|setup|conftest)$/.test(name));
}

/** The folders of the project that Python does not search first of its own accord. */
function unsearchedFolders(command: string, cwd: string): string[] {
  const settings = ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini']
    .map((name) => join(cwd, name))
    .filter((file) => existsSync(file));
  if (/PYTHONPATH|\b(uv|poetry|tox|nox|hatch|pdm|pip)\b/.test(command)) return [];
  if (settings.some((file) => /^\s*pythonpath\s*=/m.test(readFileSync(file, 'utf8')))) return [];
  const searchesCwd =
    /\bpython/.test(command) ||
    ['conftest.py', 'tests/__init__.py'].some((name) => existsSync(join(cwd, name)));
  return searchesCwd ? [join(cwd, 'src')] : [join(cwd, 'src'), cwd];
}

/** A module of this checkout that its tests would import from another, as after `pip install -e`. */
export async function foreignImport(
  command: string,
  { cwd, env, runProcess }: { cwd: string; env: Env; runProcess: RunProcess },
): Promise<ForeignImport | undefined> {
  const [tool, folderOfTool = ''] = /(\S*\/)?\b(?:python[\d.]*|pytest)\b/.exec(command) ?? [];
  if (tool === undefined) return undefined;
  const modules = new Map(
    unsearchedFolders(command, cwd).flatMap((folder) =>
      modulesIn(folder).map((name) => [name, folder] as const),
    ),
  );
  const python = ['python3', 'python']
    .map((name) => which(folderOfTool + name, env, cwd))
    .find(Boolean);
  if (!python || modules.size === 0) return undefined;

  const { stdout } = await runProcess({
    command: python,
    args: ['-B', '-c', PROBE, ...modules.keys()],
    cwd,
    env,
    timeoutMs: 30_000,
  });
  for (const [, module = '', origin = ''] of stdout.matchAll(/^(\w+) (.+)$/gm)) {
    const folder = modules.get(module);
    if (folder && !origin.startsWith(`${cwd}/`) && !/\/lib(64)?\/python\d/.test(origin)) {
      return { module, origin, folder };
    }
  }
  return undefined;
}
