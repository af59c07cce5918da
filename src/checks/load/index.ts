import type { Check } from '../check.js';
import { alwaysBudget } from './always-budget.js';
import { badName } from './bad-name.js';
import { description } from './description.js';
import { empty } from './empty.js';
import { encoding } from './encoding.js';
import { extensionNeedsPaths } from './extension-needs-paths.js';
import { frontmatter } from './frontmatter.js';
import { globInvalid } from './glob-invalid.js';
import { globUnmatched } from './glob-unmatched.js';
import { brokenImport } from './import.js';
import { notRead } from './not-read.js';
import { shadowed } from './shadowed.js';
import { symlink } from './symlink.js';
import { teamLimit } from './team-limit.js';
import { tooManyFiles } from './too-many-files.js';
import { truncated } from './truncated.js';

export const LOAD_CHECKS: readonly Check[] = [
  badName,
  notRead,
  tooManyFiles,
  truncated,
  description,
  alwaysBudget,
  frontmatter,
  globInvalid,
  globUnmatched,
  extensionNeedsPaths,
  empty,
  shadowed,
  encoding,
  symlink,
  brokenImport,
  teamLimit,
];
