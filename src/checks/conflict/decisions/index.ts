// The catalogue: the questions on which real rule files disagree. A file per area.
import { once } from '../../../core/lazy.js';
import type { Area } from '../decision.js';
import { code } from './code.js';
import { comments } from './comments.js';
import { commitMessages } from './commit-messages.js';
import { formatting } from './formatting.js';
import { git } from './git.js';
import { libraries } from './libraries.js';
import { pullRequests } from './pull-requests.js';
import { replies } from './replies.js';
import { testing } from './testing.js';
import { tools } from './tools.js';
import { workflow } from './workflow.js';

export const catalogue = once((): readonly Area[] =>
  [git, commitMessages, pullRequests, workflow, replies, testing, comments, code, formatting, tools, libraries].map(
    (area) => area(),
  ),
);
