import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function packageFolderOf(input) {
  const marker = 'node_modules/';
  const start = input.lastIndexOf(marker);
  if (start < 0) return [];
  const [first, second] = input.slice(start + marker.length).split('/');
  return [input.slice(0, start + marker.length) + (first.startsWith('@') ? `${first}/${second}` : first)];
}

function describePackage(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  const credit = typeof author === 'object' ? author.name : author;
  const withoutText = `The package holds no licence text. It is published under ${license}${credit ? ` by ${credit}` : ''}.`;
  return { title: `${name} ${version}`, text: texts.join('\n\n') || withoutText };
}

/** The licences of the packages that these bundled files come from. Packages with the same text share it. */
export function noticesFor(inputs) {
  const titlesByText = new Map();
  const packages = [...new Set(inputs.flatMap(packageFolderOf))]
    .map(describePackage)
    .sort((a, b) => (a.title < b.title ? -1 : 1));
  for (const { title, text } of packages) titlesByText.set(text, (titlesByText.get(text) ?? new Set()).add(title));
  const sections = [...titlesByText].map(
    ([text, titles]) => `## ${[...titles].join(', ')}\n\n\`\`\`\`text\n${text}\n\`\`\`\``,
  );
  const intro = 'The bundles in `dist/` and `action/dist/` include these packages. `npm run bundle` writes this file.';
  return `${['# Third-party notices', intro, ...sections].join('\n\n')}\n`;
}
