const TAB_STOP = 4;
export const CODE_INDENT = 4;

/** A place on one line, counted in columns as CommonMark does: a container may use up part of a tab. */
export class Cursor {
  /** The next character that is no blank. */
  at = 0;
  end = 0;
  private column = 0;
  private used = 0;

  constructor(private readonly text: string) {}

  startLine(start: number, end: number): void {
    this.at = start;
    this.end = end;
    this.column = this.used = 0;
    this.skipBlanks();
  }

  get indent(): number {
    return this.column - this.used;
  }

  get isBlank(): boolean {
    return this.at >= this.end;
  }

  get next(): string {
    return this.isBlank ? '' : this.text.charAt(this.at);
  }

  get rest(): string {
    return this.text.slice(this.at, this.end);
  }

  useIndent(columns: number): void {
    this.used += Math.min(columns, this.indent);
  }

  useMarker(length: number): void {
    this.at += length;
    this.used = this.column += length;
    this.skipBlanks();
  }

  private skipBlanks(): void {
    for (; this.at < this.end; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code === 32) this.column++;
      else if (code === 9) this.column += TAB_STOP - (this.column % TAB_STOP);
      else break;
    }
  }
}
