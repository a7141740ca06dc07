// The library ships no types. These cover what the film uses.
declare module 'gifenc' {
  export type Colours = number[][];

  interface FrameOptions {
    palette: Colours;
    delay: number;
    colorDepth?: number;
    repeat?: number;
    dispose?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }

  const gifenc: {
    GIFEncoder(): {
      writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
      finish(): void;
      bytes(): Uint8Array;
      bytesView(): Uint8Array;
      readonly stream: { reset(): void };
    };
    quantize(rgba: Uint8ClampedArray, colours: number): Colours;
    applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  };
  export default gifenc;
}
