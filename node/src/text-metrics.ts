import { checkPermit, nameInterface } from './webidl.js';

/** Distances from the point where the text would be drawn. */
export class TextMetrics {
  readonly width: number;
  readonly actualBoundingBoxLeft: number;
  readonly actualBoundingBoxRight: number;
  readonly actualBoundingBoxAscent: number;
  readonly actualBoundingBoxDescent: number;
  readonly fontBoundingBoxAscent: number;
  readonly fontBoundingBoxDescent: number;
  readonly emHeightAscent: number;
  readonly emHeightDescent: number;
  readonly hangingBaseline: number;
  readonly alphabeticBaseline: number;
  readonly ideographicBaseline: number;

  /** @internal The numbers are the fields of a kn_text_metrics. */
  constructor(permit: symbol, numbers: Float64Array) {
    checkPermit(permit);
    this.width = numbers[0];
    this.actualBoundingBoxLeft = numbers[1];
    this.actualBoundingBoxRight = numbers[2];
    this.actualBoundingBoxAscent = numbers[3];
    this.actualBoundingBoxDescent = numbers[4];
    this.fontBoundingBoxAscent = numbers[5];
    this.fontBoundingBoxDescent = numbers[6];
    this.emHeightAscent = numbers[7];
    this.emHeightDescent = numbers[8];
    this.hangingBaseline = numbers[9];
    this.alphabeticBaseline = numbers[10];
    this.ideographicBaseline = numbers[11];
  }
}

nameInterface(TextMetrics);
