import type { MemoryFiles } from '../../../src/index.js';
import type { Repository } from '../repository.js';

const MAX_FILES = 3000;
const MAX_BODY = 65_536;

export interface StoredPost {
  id: number;
  user: { login: string };
  body: string;
  path?: string;
  line?: number;
  start_line?: number;
  pull_request_review_id?: number;
  commit_id?: string;
  original_commit_id?: string;
}

let lastId = 0;

/** A pull request against `main`, with the rules of GitHub that its API description does not state. */
export class Pull {
  readonly reviews: StoredPost[] = [];
  readonly comments: StoredPost[] = [];
  head: string;
  /** Where the base stood when this was opened. GitHub does not keep that up to date. */
  readonly base: string;
  state = 'open';
  private trialMerge: string | null = null;

  constructor(
    readonly repository: Repository,
    readonly number: number,
  ) {
    this.head = this.base = repository.git('rev-parse', 'main');
  }

  /** Adds a commit. As with a fork, only `refs/pull` leads to it. */
  push(files: MemoryFiles, prepare = () => {}) {
    this.repository.git('checkout', '--quiet', '--detach', this.head);
    prepare();
    this.head = this.repository.commit(files);
    this.repository.git('update-ref', `refs/pull/${this.number}/head`, this.head);
    this.repository.git('checkout', '--quiet', 'main');
    return this;
  }

  /** GitHub's trial merge. */
  merge() {
    const { repository } = this;
    const tree = repository.git('merge-tree', '--write-tree', 'main', this.head);
    const commit = repository.git('commit-tree', tree, '-p', 'main', '-p', this.head, '-m', 'Merge');
    repository.git('update-ref', `refs/pull/${this.number}/merge`, commit);
    return (this.trialMerge = commit);
  }

  toJSON() {
    const [base, head] = [{ sha: this.base, ref: 'main' }, { sha: this.head }];
    return { number: this.number, state: this.state, base, head, merge_commit_sha: this.trialMerge };
  }

  files() {
    const diff = this.repository.git('diff', '--find-renames', '--no-prefix', `main...${this.head}`);
    const files = `\n${diff}`.split('\ndiff --git ').slice(1);
    return files.slice(0, MAX_FILES).map((file) => ({
      filename: /^(?:\+\+\+|rename to) (.*?)\t?$/m.exec(file)?.[1] ?? file.split(' ')[0],
      patch: file.includes('\n@@ ') ? file.slice(file.indexOf('\n@@ ') + 1) : undefined,
    }));
  }

  /** Stores a review whole, or returns why not. */
  review(login: string, { commit_id, event, body, comments = [] }) {
    if (commit_id !== this.head || event !== 'COMMENT' || !body) return 'Unprocessable Entity';
    if ([{ body }, ...comments].some((post) => post.body.length > MAX_BODY)) return 'Body is too long';
    const files = this.files();
    const isInOneHunk = ({ path, line, start_line = line, side }) =>
      [
        ...(files.find(({ filename }) => filename === path)?.patch ?? '').matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm),
      ].some(([, start, length]) => side === 'RIGHT' && +start <= start_line && line < +start + +(length || 1));
    if (!comments.every(isInOneHunk)) return 'Line could not be resolved';
    const id = ++lastId;
    this.reviews.push({ id, user: { login }, body, commit_id });
    for (const comment of comments)
      this.comment(login, { ...comment, original_commit_id: commit_id, pull_request_review_id: id });
    return undefined;
  }

  comment(login: string, comment: Omit<StoredPost, 'id' | 'user'>) {
    this.comments.push({ id: ++lastId, user: { login }, ...comment });
  }

  /** All the text that has been posted. */
  get posted() {
    return [...this.reviews, ...this.comments].map(({ body }) => body).join('\n');
  }
}
