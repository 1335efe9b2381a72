import { fileURLToPath } from 'node:url';
import { resolve } from 'pathe';
import { casesOf } from '../../../common/config/cases';
import { resolveIn } from '../../../common/config/owners';
import { PATH_KEYS, type Config } from '../../../common/config/schema';
import { urlOf } from '../../../common/pages/addresses';

/** The absolute path of every file that the checks name. `path` is the configuration's. */
export function filesOf(config: Config, path: string): string[] {
  const named = casesOf(config, resolve(path)).flatMap(({ check, owner, baseline }) => [
    owner.at,
    ...PATH_KEYS.map((key) => (key === 'baseline' ? baseline : check[key] && resolveIn(resolve(path), check[key]))),
  ]);
  return [...new Set(named)].flatMap((name) => {
    const url = name ? urlOf(name) : null;
    if (url === undefined) return name!;
    return url?.protocol === 'file:' ? localPath(url) : [];
  });
}

/** A URL that is no path on this system is refused by its own check. */
function localPath(url: URL): string[] {
  try {
    return [fileURLToPath(url)];
  } catch {
    return [];
  }
}
