// Joins the YAML files of app/content into the one JSON file that app/ embeds. Argument: that file.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse as parsePath } from 'node:path';
import { parse } from 'yaml';

const [output = ''] = process.argv.slice(2);
const root = join(import.meta.dirname, '../../app/content');

function read(path: string): unknown {
  try {
    return parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path} is not valid YAML.`, { cause });
  }
}

const content: Record<string, unknown> = {};
for (const entry of readdirSync(root, { withFileTypes: true })) {
  const path = join(root, entry.name);
  if (entry.isDirectory()) {
    const files = readdirSync(path).filter((name) => name.endsWith('.yaml'));
    content[entry.name] = files.sort().map((name) => read(join(path, name)));
  } else if (entry.name.endsWith('.yaml')) {
    content[parsePath(path).name] = read(path);
  }
}
writeFileSync(output, JSON.stringify(content));
