// The catalogue: the questions on which real rule files disagree. A file per area.
import { once } from '../../../core/lazy.js';
import type { Area } from '../decision.js';
import { branches } from './branches.js';
import { checks } from './checks.js';
import { code } from './code.js';
import { comments } from './comments.js';
import { commitMessages } from './commit-messages.js';
import { design } from './design.js';
import { documents } from './documents.js';
import { formatting } from './formatting.js';
import { git } from './git.js';
import { libraries } from './libraries.js';
import { planning } from './planning.js';
import { pullRequests } from './pull-requests.js';
import { replies } from './replies.js';
import { testing } from './testing.js';
import { tools } from './tools.js';
import { workflow } from './workflow.js';

export const catalogue = once((): readonly Area[] =>
  [
    git,
    branches,
    commitMessages,
    pullRequests,
    planning,
    workflow,
    replies,
    checks,
    testing,
    comments,
    documents,
    design,
    code,
    formatting,
    tools,
    libraries,
  ].map((area) => area()),
);
