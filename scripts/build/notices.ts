import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { repo } from '../../models/backbone.json';
import { packagePath } from '../../server/base/paths';
import { ONNX_PACKAGES } from './onnx-runtime';

interface Locked {
  version: string;
  license?: string;
  dev?: boolean;
  optional?: boolean;
  devOptional?: boolean;
}

const INTRODUCTION = `# Third-party notices

\`npm run build\` writes this file from the packages whose code Saliency Lens ships.

- The VGG-16 weights are not shipped. They are downloaded from ${repo} on Hugging Face, under BSD-3-Clause.
- The cards in \`models/\` credit the eye-tracking data that our heads were trained on.
- sharp's binaries (the \`@img/sharp-*\` packages) hold libvips and the libraries that it uses, some under the LGPL. They
  are shipped unchanged, as separate files that can be replaced, and each package's README lists them with their licences.
- ONNX Runtime is © Microsoft Corporation, under the MIT licence. The notices for the code in its binaries are at
  <https://github.com/microsoft/onnxruntime/blob/main/ThirdPartyNotices.txt>.
`;

/** Lists the packages behind these bundled files, with those that are shipped whole, under each one's licence text. */
export function writeNotices(bundledFiles: string[]): void {
  const { packages } = JSON.parse(readFileSync(packagePath('package-lock.json'), 'utf8')) as {
    packages: Record<string, Locked>;
  };
  const shipped = new Set([
    ...bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
    ...ONNX_PACKAGES.map((name) => `node_modules/${name}`),
    ...Object.entries(packages).flatMap(([path, entry]) =>
      path && !entry.dev && !entry.optional && !entry.devOptional ? path : [],
    ),
  ]);

  const byText = new Map<string, string[]>();
  for (const path of [...shipped].sort()) {
    const { version, license = 'see its package' } = packages[path];
    const text = licenceText(path);
    byText.set(text, [...(byText.get(text) ?? []), `${path.split('node_modules/').at(-1)} ${version} (${license})`]);
  }
  const sections = [...byText].map(([text, names]) => {
    const body = text
      ? `\`\`\`\`text\n${text}\n\`\`\`\``
      : 'These hold no licence file. Their terms are the standard text of the licence named.';
    return `## ${[...new Set(names)].join(', ')}\n\n${body}\n`;
  });
  writeFileSync(packagePath('THIRD_PARTY_NOTICES.md'), [INTRODUCTION, ...sections].join('\n'));
}

function licenceText(path: string): string {
  const files = readdirSync(packagePath(path)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(packagePath(path, file), 'utf8'));
  return texts
    .join('\n\n')
    .replace(/[ \t\r]+$/gm, '')
    .trim();
}
