import type { DOMMatrixInit } from './matrix.js';
import { readMatrix, transformVector } from './matrix.js';
import { nameInterface, toDictionary } from './webidl.js';

export interface DOMPointInit {
  x?: number;
  y?: number;
  z?: number;
  w?: number;
}

export class DOMPoint {
  x: number;
  y: number;
  z: number;
  w: number;

  constructor(x = 0, y = 0, z = 0, w = 1) {
    this.x = +x;
    this.y = +y;
    this.z = +z;
    this.w = +w;
  }

  static fromPoint(point?: DOMPointInit): DOMPoint {
    const { x, y, z, w } = toDictionary('a point', point);
    return new DOMPoint(x, y, z, w);
  }

  matrixTransform(matrix?: DOMMatrixInit): DOMPoint {
    return new DOMPoint(...transformVector(readMatrix(matrix).cells, [this.x, this.y, this.z, this.w]));
  }

  toJSON(): Required<DOMPointInit> {
    return { x: this.x, y: this.y, z: this.z, w: this.w };
  }
}

nameInterface(DOMPoint);
