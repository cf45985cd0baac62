import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WorkTree } from '../../workspace/work-tree.js';
import { BASELINE_FILE, SETTINGS_FILE, SUPPRESSIONS_FILE } from '../settings-files.js';
import type { BaselineEntry, Suppression } from './accepted.js';
import { toSettings, type Settings } from './settings.js';

/** What a repository has said about how it is scanned. */
export interface Rules {
  settings: Settings;
  suppressions: Suppression[];
  baseline: BaselineEntry[];
}

/** The rules as a tree holds them. Pass the tree before a change, and the change cannot loosen them. */
export const rulesInTree = (workspace: WorkTree, tree: string): Promise<Rules> =>
  loadRules((path) => workspace.read(tree, path));

export const rulesOnDisk = (root: string): Promise<Rules> =>
  loadRules((path) =>
    Promise.resolve(existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined),
  );

async function loadRules(read: (path: string) => Promise<Buffer | undefined>): Promise<Rules> {
  const contents = await Promise.all([SETTINGS_FILE, SUPPRESSIONS_FILE, BASELINE_FILE].map(read));
  if (!contents.some(Boolean)) return { settings: toSettings(), suppressions: [], baseline: [] };
  const [settings, suppressions, baseline] = contents;
  const { parseRules, SETTINGS, SUPPRESSIONS, BASELINE } = await import('./documents.js');
  return {
    settings: toSettings(parseRules(SETTINGS_FILE, settings, SETTINGS)),
    suppressions: parseRules(SUPPRESSIONS_FILE, suppressions, SUPPRESSIONS)?.suppressions ?? [],
    baseline: parseRules(BASELINE_FILE, baseline, BASELINE)?.findings ?? [],
  };
}
