const NEWLINE = 0x0a;

/** Turns chunks into lines. A line longer than `maxBytes` arrives in pieces, so memory is bounded. */
export class LineSplitter {
  private pending: Buffer[] = [];
  private pendingBytes = 0;

  constructor(
    private readonly onLine: (line: string) => void,
    private readonly maxBytes: number,
  ) {}

  push(chunk: Buffer): void {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end >= 0) {
      this.pending.push(chunk.subarray(0, end));
      this.emit();
    }
    this.pending.push(chunk.subarray(end + 1));
    this.pendingBytes += chunk.length - end - 1;
    if (this.pendingBytes >= this.maxBytes) this.emit();
  }

  end(): void {
    if (this.pendingBytes > 0) this.emit();
  }

  private emit(): void {
    const text = Buffer.concat(this.pending).toString();
    this.pending = [];
    this.pendingBytes = 0;
    for (const line of text.split('\n')) {
      this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
    }
  }
}
