import type { Env } from '../../process/environment.js';
import type { ReportSources } from '../../report/data/sources.js';
import type { RunFolder } from '../../run/store/folder.js';
import { versionOf } from '../../run/store/follow.js';
import { storedTrees } from '../../run/store/pack.js';
import { readView } from '../../run/store/read.js';

/** Remembers the last run that it read, since a page asks for a run and then for its iterations. */
export function runReader(env: Env): (folder: RunFolder) => ReportSources {
  let last: { key: string; sources: ReportSources } | undefined;
  return (folder) => {
    const key = `${folder.dir} ${versionOf(folder)}`;
    if (last?.key !== key) {
      const trees = storedTrees(folder, env);
      last = { key, sources: { view: readView(folder), blobs: folder.blobs, trees } };
    }
    return last.sources;
  };
}
