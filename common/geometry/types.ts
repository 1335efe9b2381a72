export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Row-major values at working resolution, stretched over the whole image. */
export interface Grid extends Size {
  values: Float32Array;
}
