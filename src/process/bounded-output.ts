import { omission } from '../text/truncate.js';

/** Keeps the beginning and the end of a stream of any length, in fixed memory. */
export class BoundedOutput {
  private readonly head: Buffer;
  private readonly ring: Buffer;
  private headLength = 0;
  private ringWritten = 0;

  constructor(maxBytes: number) {
    this.head = Buffer.allocUnsafe(maxBytes >> 2);
    this.ring = Buffer.allocUnsafe(maxBytes - this.head.length);
  }

  push(chunk: Buffer): void {
    let offset = chunk.copy(this.head, this.headLength);
    this.headLength += offset;
    while (offset < chunk.length) {
      const copied = chunk.copy(this.ring, this.ringWritten % this.ring.length, offset);
      this.ringWritten += copied;
      offset += copied;
    }
  }

  get omittedBytes(): number {
    return Math.max(0, this.ringWritten - this.ring.length);
  }

  toString(): string {
    const head = this.head.subarray(0, this.headLength);
    if (this.omittedBytes === 0) {
      return Buffer.concat([head, this.ring.subarray(0, this.ringWritten)]).toString();
    }
    const oldest = this.ringWritten % this.ring.length;
    const tail = Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
    // The cuts fall between words, because half of a secret could not be recognised and redacted.
    const before = head.toString().replace(/(?<=\s)\S{0,512}$/, '');
    const after = tail.toString().replace(/^\S{0,512}(?=\s)/, '');
    return before + omission(this.omittedBytes) + after;
  }
}
