import { isAbsolute, relative, sep } from 'node:path';

/** By name alone: links are not followed. A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
