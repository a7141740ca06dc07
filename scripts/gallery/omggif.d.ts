// The library ships no types. These cover what the gallery uses.
declare module 'omggif' {
  export class GifReader {
    constructor(gif: Uint8Array);
    readonly width: number;
    readonly height: number;
    numFrames(): number;
    /** The delay is in hundredths of a second. */
    frameInfo(frame: number): { delay: number };
    decodeAndBlitFrameRGBA(frame: number, pixels: Uint8ClampedArray): void;
  }
}
